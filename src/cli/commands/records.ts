import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { COLORS, type Color } from '../../core/color.js';
import { CROP_CORNERS } from '../../core/crop.js';
import { anyNumber, gameNumberOption, RECORD_FILE, wholeNumber } from '../flags.js';
import { modelOption, parseSeconds } from '../engine-flags.js';

const INSPECT_HELP = `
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
    .addHelpText('after', INSPECT_HELP)
    .action(async (file, flags) => (await import('../inspect.js')).inspect(file, flags));
}

const CONVERT_HELP = `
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
    .addHelpText('after', CONVERT_HELP)
    .action(async (file, flags) => (await import('../convert.js')).convert(file, flags));
}

const RENDER_HELP = `
Examples:
  kokyu render game.sgf > end.svg
  kokyu render game.sgf --move 50 --flat --output figure.svg
  kokyu render joseki.sgf --crop auto --numbers > corner.svg`;

function parseCropFlag(text: string): string {
  if (text.toLowerCase() === 'auto' || CROP_CORNERS.test(text)) return text;
  throw new InvalidArgumentError('Expected auto, or two opposite corners such as A1-G7.');
}

export function addRender(program: Command): void {
  program
    .command('render')
    .description("draw a position of a record's main line as SVG, with its marks and labels")
    .argument('<file>', RECORD_FILE)
    .option('-m, --move <n>', 'after this move; 0 is the start (default: the last)', wholeNumber(0))
    .option('--crop <part>', 'auto, or two opposite corners such as A1-G7', parseCropFlag)
    .option('--numbers', 'number the pieces by their moves')
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .option('--flat', 'black and white, for print')
    .option('--no-coordinates', 'leave out the letters and numbers around the board')
    .addOption(gameNumberOption())
    .addHelpText('after', RENDER_HELP)
    .action(async (file, flags) => (await import('../render.js')).render(file, flags));
}

const REVIEW_HELP = `
A mistake gets BM or DO, a comment that explains it, and the better line as a variation.
Your own comments, marks and variations stay.

Examples:
  kokyu review game.sgf > reviewed.sgf
  kokyu review games --output reviewed --threads 2`;

/** Each thread has its own copy of the network, so a very large machine is not filled unasked. */
const MOST_USUAL_THREADS = 16;

export function addReview(program: Command): void {
  program
    .command('review')
    .description('mark and explain the mistakes in a record, or in every record of a folder')
    .argument('<file>', `${RECORD_FILE}; or a folder`)
    .option('-o, --output <path>', 'a file, or for a folder a folder (default: standard output)')
    .option('--visits <n>', 'for each position; more is slower and surer', wholeNumber(2))
    .option('--model <file>', 'a KataGo network to use for Go')
    .addOption(
      new Option('--threads <n>', 'how many threads think; any number gives the same review')
        .argParser(wholeNumber(1, 64))
        .default(Math.min(availableParallelism(), MOST_USUAL_THREADS)),
    )
    .option('--seed <n>', 'the same seed gives the same review', wholeNumber(0), 1)
    .addOption(new Option('--lang <code>', 'of the comments').choices(['en', 'ja']).default('en'))
    .addHelpText('after', REVIEW_HELP)
    .action(async (file, flags) => (await import('../review.js')).review(file, flags));
}

const SCORE_HELP = `
Examples:
  kokyu score game.sgf
  kokyu score game.sgf --komi 7.5 --rules chinese --json`;

export function addScore(program: Command): void {
  program
    .command('score')
    .description("count a record's last position, finding the dead stones")
    .argument('<file>', RECORD_FILE)
    .option('--json', 'print one JSON object')
    .option('--komi <points>', "count with this komi instead of the record's", anyNumber)
    .option('--rules <name>', "count by these rules instead of the record's")
    .addOption(modelOption())
    .addOption(gameNumberOption())
    .addHelpText('after', SCORE_HELP)
    .action(async (file, flags) => (await import('../score.js')).score(file, flags));
}

const SOLVE_HELP = `
A record with setup stones other than a handicap is solved at its start, any other at its end.

Examples:
  kokyu solve problem.sgf
  kokyu solve game.sgf --move 120 --group R17 --turn white --json`;

function parseColor(text: string): Color {
  const color = COLORS.find((each) => [each, each[0]].includes(text.toLowerCase()));
  if (color) return color;
  throw new InvalidArgumentError('Expected black or white.');
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('say whether a Go group lives or dies, and how')
    .argument('<file>', RECORD_FILE)
    .option('--group <point>', 'a stone of the group (default: the stones at stake)')
    .option('--turn <color>', 'who moves first (default: the side to move)', parseColor)
    .option('-m, --move <n>', 'after this move; 0 is the start', wholeNumber(0))
    .option('--time <seconds>', 'the most time to think (default: 5)', parseSeconds)
    .option('--json', 'print one JSON object')
    .addOption(modelOption())
    .addOption(gameNumberOption())
    .addHelpText('after', SOLVE_HELP)
    .action(async (file, flags) => (await import('../solve.js')).solve(file, flags));
}
