import { Option, type Command } from 'commander';
import { LIMITS } from '../../server/limits.js';
import { wholeNumber } from '../flags.js';
import type { ServeFlags } from '../serve.js';

const databaseOption = (): Option =>
  new Option(
    '--db <file or URL>',
    'an SQLite file or postgres://… (default: a file in your data folder)',
  ).env('KOKYU_DB');

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the app and online play')
    .addOption(
      new Option('--port <n>', 'the port; 0 picks a free one (default: 5959, or a free one)')
        .argParser(wholeNumber(0, 65535))
        .env('PORT'),
    )
    .option('--host <address>', '0.0.0.0 lets other devices in', '127.0.0.1')
    .addOption(databaseOption())
    .option('--trust-proxy', "take the sender's address from X-Forwarded-For")
    .option('--log-requests', 'log every request')
    .action(async (flags: ServeFlags) => (await import('../serve.js')).serve(flags));
  command.optionsGroup('Limits:');
  for (const [name, { usual, of }] of Object.entries(LIMITS)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.option(`--${flag} <n>`, of, wholeNumber(1), usual);
  }
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description("copy the server's SQLite database, even while it runs")
    .argument('<file>', 'the new file')
    .addOption(databaseOption())
    .action(async (file: string, flags: { db?: string }) =>
      (await import('../serve.js')).backup(file, flags.db),
    );
}
