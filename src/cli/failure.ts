import { CommanderError } from 'commander';
import { OptionError, printable } from '../core/errors.js';

const BAD_INPUT = 1;
const WRONG_USAGE = 2;
/** These flags are well formed by the time they are refused: the record lacks the move or the points. */
const FLAGS_THAT_DEPEND_ON_THE_RECORD = ['move', 'crop'];

/** Flags or arguments that make no sense together. Any other error counts as bad input. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Prints the cause on one line and sets the exit status. KOKYU_DEBUG=1 adds the stack. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  console.error(`kokyu: ${printable(error instanceof Error ? error.message : String(error))}`);
  if (process.env.KOKYU_DEBUG) console.error(error);
  const isUsage =
    error instanceof UsageError ||
    (error instanceof OptionError && !FLAGS_THAT_DEPEND_ON_THE_RECORD.includes(error.option));
  process.exitCode = isUsage ? WRONG_USAGE : BAD_INPUT;
}

/** A reader such as `head` may leave early, which is no failure. A full disk is one. */
export function exitQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(error);
    process.exit();
  });
  process.stderr.on('error', () => {});
}
