import { recognizeByName } from '../core/errors.js';

const ERRORS = {
  empty: () => 'the file is empty',
  'not-a-record': () => 'not a game record',
  'web-page': () => 'not a game record, but a web page',
  'other-game': (detail: string) => `not a Go record (${detail})`,
  'impossible-board': (detail: string) => `impossible board size (${detail})`,
  'bad-options': (detail: string) => `the game's options cannot be used (${detail})`,
  'newer-version': (detail: string) => `saved by a newer version of kokyu (${detail})`,
  'too-large': (detail: string) => `the file is larger than ${detail} MB`,
  'too-many-nodes': (detail: string) => `a game has more than ${detail} nodes`,
  'too-many-games': (detail: string) => `the file has more than ${detail} games`,
  'too-many-values': (detail: string) => `the file has more than ${detail} nodes and values`,
  'illegal-move': (detail: string) => `the rules do not allow move ${detail}`,
  'late-setup': (detail: string) => `pieces are set up by hand after move ${detail}`,
  'cannot-write': (detail: string) => `this format cannot hold ${detail}`,
};

const WARNINGS = {
  'guessed-encoding': (detail: string) => `The text encoding was guessed to be ${detail}.`,
  'wrong-encoding': (detail: string) => `The file declares ${detail}, but is written in UTF-8.`,
  'damaged-text': () => 'Some characters are damaged and were replaced.',
  'outside-text': (detail: string) => `Text outside the game was skipped: ${detail}`,
  'stray-text': (detail: string) => `Stray text was skipped: ${detail}`,
  'missing-semicolon': () => 'A node does not start with a semicolon.',
  'long-names': () => 'Lower-case letters were dropped from property names.',
  'repeated-property': (detail: string) => `${detail} is given more than once in a node.`,
  'bare-bracket': (detail: string) => `An unescaped ] in ${detail} was read as text.`,
  'cut-off': () => 'The file stops early, so the end of the game may be missing.',
  'bad-value': (detail: string) => `${detail} cannot be read and was left out.`,
  respelled: (detail: string) => `A value was rewritten: ${detail}`,
  'off-board': (detail: string) => `${detail} is off the board and was left out.`,
  'unplayable-move': (detail: string) => `${detail} cannot be placed and was left out.`,
  'two-moves': () => 'A node with two moves was split in two.',
  'handicap-placed': (detail: string) => `${detail} handicap stones were put on the star points.`,
  'handicap-moved': () => 'The handicap stones were moved to the start of the game.',
  'handicap-from-moves': (detail: string) => `The first ${detail} moves are handicap stones.`,
  'komi-assumed': (detail: string) => `Komi was taken to be ${detail}.`,
  'part-skipped': (detail: string) => `This part of the file was not read: ${detail}`,
  'game-skipped': (detail: string) => `Game ${detail} of the file cannot be read and was skipped.`,
  more: (detail: string) => `Further warnings not listed: ${detail}.`,
};

export type RecordErrorCode = keyof typeof ERRORS;
export type RepairCode = keyof typeof WARNINGS;

/** A warning as data. `detail` is a number or a piece of the file, never English; it may be empty. */
export interface Repair {
  readonly code: RepairCode;
  readonly detail: string;
}

const LONGEST_DETAIL = 60;

/** A piece of a file, short and on one line. */
function excerpt(detail: string | number): string {
  const text = String(detail);
  const start = text.slice(0, LONGEST_DETAIL).replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ');
  return start.trim() + (text.length > LONGEST_DETAIL ? '…' : '');
}

/** A file or record that cannot be used. The message is one line that names the cause. */
export class RecordError extends Error {
  static {
    recognizeByName(this, 'RecordError');
  }

  override readonly name = 'RecordError';
  /** The number or piece of the file that the message quotes, or nothing. */
  readonly detail: string;

  constructor(
    readonly code: RecordErrorCode,
    detail: string | number = '',
    options?: ErrorOptions,
  ) {
    super(ERRORS[code](excerpt(detail)), options);
    this.detail = excerpt(detail);
  }
}

export function describeRepair({ code, detail }: Repair): string {
  return WARNINGS[code](detail);
}

const LISTED_IN_A_GAME = 20;
const LISTED_IN_A_FILE = 10_000;

/** Collects the repairs of one game after another, each once, and only counts them past a limit. */
export class RepairLog {
  private listed: Repair[] = [];
  private unlisted = 0;
  private listedInFile = 0;

  add(code: RepairCode, detail: string | number = ''): void {
    const room = this.listedInFile < LISTED_IN_A_FILE ? LISTED_IN_A_GAME : 1;
    // Lost moves matter more than any number of small repairs before them.
    if (this.listed.length >= room && code !== 'cut-off') {
      this.unlisted++;
      return;
    }
    const repair = { code, detail: excerpt(detail) };
    if (this.listed.some((old) => old.code === code && old.detail === repair.detail)) return;
    this.listed.push(repair);
    this.listedInFile++;
  }

  copy(): RepairLog {
    return Object.assign(new RepairLog(), this, { listed: [...this.listed] });
  }

  /** All that was added since the last call. */
  take(): Repair[] {
    const more: Repair[] = this.unlisted ? [{ code: 'more', detail: String(this.unlisted) }] : [];
    const repairs = this.listed.concat(more);
    this.listed = [];
    this.unlisted = 0;
    return repairs;
  }
}
