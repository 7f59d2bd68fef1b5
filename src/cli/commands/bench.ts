import type { Command } from 'commander';
import { wholeNumber } from '../flags.js';

export function addBench(program: Command): void {
  program
    .command('bench')
    .description('measure the rules, the SGF reader and the computer player on this machine')
    .option('--json', 'print one JSON object')
    .option('--ms <n>', 'milliseconds for each measure', wholeNumber(1, 60_000), 1000)
    .action(async (flags) => (await import('../bench.js')).bench(flags));
}
