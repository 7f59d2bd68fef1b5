import { describe } from 'vitest';
import { testEveryScreen } from '../browser/screens.js';

describe('every screen fits, in Japanese', () => testEveryScreen('ja'));
