import { Option, type Command } from 'commander';
import { RECORD_FILE, wholeNumber } from '../flags.js';

const EXAMPLES = `
A mistake gets BM or DO, a comment that explains it, and the better line as a variation.
Your own comments, marks and variations stay.

Examples:
  kokyu review game.sgf > reviewed.sgf
  kokyu review games --output reviewed --threads 2`;

export function addReview(program: Command): void {
  program
    .command('review')
    .description('mark and explain the mistakes in a record, or in every record of a folder')
    .argument('<file>', `${RECORD_FILE}; or a folder`)
    .option('-o, --output <path>', 'a file, or for a folder a folder (default: standard output)')
    .option('--visits <n>', 'for each position; more is slower and surer', wholeNumber(2))
    .option('--model <file>', 'a KataGo network to use for Go')
    .option('--threads <n>', 'how many threads think', wholeNumber(1, 64), 1)
    .option('--seed <n>', 'on one thread, the same seed gives the same review', wholeNumber(0), 1)
    .addOption(new Option('--lang <code>', 'of the comments').choices(['en', 'ja']).default('en'))
    .addHelpText('after', EXAMPLES)
    .action(async (file, flags) => (await import('../review.js')).review(file, flags));
}
