import { Option, type Command } from 'commander';
import { wholeNumber } from '../flags.js';
import type { ServeFlags } from '../serve.js';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app and online play')
    .addOption(
      new Option('--port <n>', 'the port; 0 picks a free one (default: 5959, or a free one)')
        .argParser(wholeNumber(0, 65535))
        .env('PORT'),
    )
    .option('--host <address>', '0.0.0.0 lets other devices in', '127.0.0.1')
    .addOption(new Option('--db <file or URL>', 'an SQLite file, or postgres://…').env('KOKYU_DB'))
    .action(async (flags: ServeFlags) => (await import('../serve.js')).serve(flags));
}
