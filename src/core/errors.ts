export type IllegalReason =
  | 'bad-notation'
  | 'off-board'
  | 'occupied'
  | 'unsupported'
  | 'no-block'
  | 'suicide'
  | 'ko'
  | 'must-play'
  | 'game-over';

const LONGEST_QUOTE = 60;

/** Any value as it should appear in an error message: recognisable, on one line and short. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';

  constructor(
    readonly move: string,
    readonly reason: IllegalReason,
    explanation: string,
  ) {
    super(`Cannot play ${quote(move)} (${reason}): ${explanation}.`);
  }
}

/** An option, argument or saved value that cannot be used. `option` is its name. */
export class OptionError extends Error {
  override readonly name = 'OptionError';

  constructor(
    readonly option: string,
    problem: string,
  ) {
    super(`Invalid ${option}: ${problem}.`);
  }
}

export function badOption(option: string, value: unknown, accepted: string): OptionError {
  return new OptionError(option, `expected ${accepted}, got ${quote(value)}`);
}
