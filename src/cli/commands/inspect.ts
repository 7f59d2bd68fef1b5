import type { Command } from 'commander';
import { gameNumberOption, RECORD_FILE } from '../flags.js';

const EXAMPLES = `
Examples:
  kokyu inspect game.gib
  kokyu inspect - --json < games.sgf`;

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description("show a record's players, result and moves, and what had to be repaired")
    .argument('<file>', RECORD_FILE)
    .option('--json', 'print one JSON object, with the last position too')
    .addOption(gameNumberOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file, flags) => (await import('../inspect.js')).inspect(file, flags));
}
