import type { Command } from 'commander';
import { modelOption } from '../engine-flags.js';
import { gameNumberOption, RECORD_FILE } from '../flags.js';

const EXAMPLES = `
Examples:
  kokyu score game.sgf
  kokyu score game.sgf --json`;

export function addScore(program: Command): void {
  program
    .command('score')
    .description("count a record's last position, finding the dead stones")
    .argument('<file>', RECORD_FILE)
    .option('--json', 'print one JSON object')
    .addOption(modelOption())
    .addOption(gameNumberOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file, flags) => (await import('../score.js')).score(file, flags));
}
