import type { Command } from 'commander';
import { parseSeconds, playOptions } from '../engine-flags.js';
import { anyNumber, wholeNumber } from '../flags.js';

const PLAYER = 'a level (1 to 20, or max), or a quoted command that starts a GTP engine';

const EXAMPLES = `
The score and the Elo difference are those of the first player. --visits, --model and --threads
apply to levels; give an engine its own flags in its command.

Examples:
  kokyu match 12 8 --game margo --games 40
  kokyu match max "gnugo --mode gtp --chinese-rules" --size 9 --rules chinese --output games.sgf`;

export function addMatch(program: Command): void {
  const command = program
    .command('match')
    .description('play two levels or GTP engines against each other, and measure the difference')
    .argument('<first>', PLAYER)
    .argument('<second>', 'the same, for the opponent')
    .option('--games <n>', 'how many games; colours alternate', wholeNumber(1), 10)
    .option('--size <n>', "the board's size (default: the game's own)", wholeNumber(1))
    .option('--komi <points>', 'komi (default: that of the rules)', anyNumber)
    .option('--handicap <n>', "Black's handicap stones in Go", wholeNumber(0));
  for (const option of playOptions()) command.addOption(option);
  command
    .option('--opening <n>', 'random moves that start each pair of games', wholeNumber(0), 2)
    .option('--timeout <seconds>', 'an engine this late with an answer loses', parseSeconds, 60)
    .option('-o, --output <file>', 'add each game to this SGF file as it ends')
    .option('--json', 'print one JSON object')
    .addHelpText('after', EXAMPLES)
    .action(async (first, second, flags) =>
      (await import('../match.js')).runMatch([first, second], flags),
    );
}
