import type { Command } from 'commander';
import { gameNumberOption, RECORD_FILE, wholeNumber } from '../flags.js';

const EXAMPLES = `
Examples:
  kokyu render game.sgf > end.svg
  kokyu render game.sgf --move 50 --flat --output figure.svg`;

export function addRender(program: Command): void {
  program
    .command('render')
    .description("draw a position of a record's main line as SVG, with its marks and labels")
    .argument('<file>', RECORD_FILE)
    .option('-m, --move <n>', 'after this move; 0 is the start (default: the last)', wholeNumber(0))
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .option('--flat', 'black and white, for print')
    .option('--no-coordinates', 'leave out the letters and numbers around the board')
    .addOption(gameNumberOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file, flags) => (await import('../render.js')).render(file, flags));
}
