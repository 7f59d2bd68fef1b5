import { chromiumPath } from '../../tools/support/programs.js';

/** Runs once before the browser tests, so that no test's time limit covers the installation. */
export function setup() {
  chromiumPath();
}
