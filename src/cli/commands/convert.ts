import { Option, type Command } from 'commander';
import { gameNumberOption, RECORD_FILE } from '../flags.js';

const EXAMPLES = `
Each repair is reported on standard error.

Examples:
  kokyu convert game.gib > game.sgf
  kokyu convert games.sgf --game-number 3 --output third.sgf
  kokyu convert margo.sgf --to margo-list`;

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write any readable record as clean SGF in UTF-8')
    .argument('<file>', RECORD_FILE)
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .addOption(
      new Option('--to <format>', 'what to write').choices(['sgf', 'margo-list']).default('sgf'),
    )
    .addOption(gameNumberOption('only this game of a collection'))
    .addHelpText('after', EXAMPLES)
    .action(async (file, flags) => (await import('../convert.js')).convert(file, flags));
}
