import type { Command } from 'commander';
import { checkRank, parseLevel, playOptions } from '../engine-flags.js';

const EXAMPLES = `
Examples:
  kokyu gtp --rules chinese --level 10
  kokyu gtp --rank 8k
  kokyu gtp --override-version 0.17      (for Lizzie)
  echo "genmove white" | kokyu gtp --game margo --visits 500`;

export function addGtp(program: Command): void {
  const command = program
    .command('gtp')
    .description('be an engine for Sabaki, Lizzie, GoGui or any other GTP client')
    .option('--level <level>', '1 to 20, or max', parseLevel, 'max')
    .option('--rank <rank>', 'Go: in place of a level, a rank such as 8k or 1d', checkRank);
  for (const option of playOptions()) command.addOption(option);
  command
    .option('--no-resign', 'play every game to its end')
    .option('--override-name <text>', 'the answer to "name"')
    .option('--override-version <text>', 'the answer to "version"')
    .addHelpText('after', EXAMPLES)
    .action(async (flags) => (await import('../gtp/run.js')).runGtp(flags));
}
