import type { PageParts } from '../host.js';
import { clockView } from './clock.js';
import { duringJanken, jankenName, jankenOutcome } from './janken-status.js';
import { jankenView } from './janken.js';
import { moveListView } from './move-list.js';
import styles from './page.css?inline';

export const PAGE: PageParts = {
  styles,
  janken: jankenView,
  duringJanken,
  jankenOutcome,
  jankenName,
  clock: clockView,
  moveList: moveListView,
};
