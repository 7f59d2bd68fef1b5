import { expose } from 'comlink';
import { Reader } from './reader.js';

expose(new Reader());
