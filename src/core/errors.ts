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

/**
 * The element and the browser's engine each bundle their own copy of an error's class. This makes
 * `instanceof` true of an error from any copy.
 * @internal
 */
export function recognizeByName(Class: { readonly prototype: Error }, name: string): void {
  Object.defineProperty(Class, Symbol.hasInstance, {
    value(this: typeof Class, error: Error): boolean {
      const isCopy = this === Class && error instanceof Error && error.name === name;
      return isCopy || Object.prototype.isPrototypeOf.call(this.prototype, error);
    },
  });
}

export class IllegalMoveError extends Error {
  static {
    recognizeByName(this, 'IllegalMoveError');
  }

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
  static {
    recognizeByName(this, 'OptionError');
  }

  override readonly name = 'OptionError';

  constructor(
    subject: string,
    problem: string,
    readonly option: string = subject,
  ) {
    super(`Invalid ${subject}: ${problem}.`);
  }
}

export function badOption(option: string, value: unknown, accepted: string): OptionError {
  return new OptionError(option, `expected ${accepted}, got ${quote(value)}`);
}

/** A call that the game's phase does not allow, such as `finish` during play. */
export class PhaseError extends Error {
  static {
    recognizeByName(this, 'PhaseError');
  }

  override readonly name = 'PhaseError';
}

/** Text from a file as one harmless line: no line break, and no escape code for the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}
