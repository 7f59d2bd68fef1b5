import { expose } from 'comlink';
import { PuzzleSolver } from './solver.js';

expose(new PuzzleSolver());
