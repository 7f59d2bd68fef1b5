import { checkNodeCount, MAX_GAMES, MemoryBudget } from '../limits.js';
import { RecordError, type RepairLog } from '../errors.js';
import { replaceEach } from '../text/strings.js';
import { addChild, appended, createNode, forEachNode, NO_PROPERTIES } from '../tree.js';
import type { Properties, RecordNode } from '../tree.js';
import { CLOSE, END, OPEN, Scanner, SEMICOLON } from './scanner.js';

/** The Nihon Ki-in leaves out the root's `;`, and has its own names there. */
const NIHON_KIIN_NAMES: Readonly<Record<string, string>> = { TE: 'EV', RD: 'DT', KO: 'KM' };

/** Prose, scripts and binary files have `(;` too, but hardly one of these after it. */
const SIGNS_OF_A_GAME = ['GM', 'FF', 'SZ', 'B', 'W', 'AB', 'AW', 'PB', 'PW', 'KM', 'GN', 'C'];

function showsAGame(root: RecordNode): boolean {
  let found = false;
  forEachNode(root, ({ properties }) => {
    found ||= SIGNS_OF_A_GAME.some((name) => name in properties);
  });
  return found;
}

/** `addChild` for a leaf. Handing its empty list down saves an array for every move. */
function extend(leaf: RecordNode, properties: Properties): RecordNode {
  const child = { properties, children: leaf.children };
  leaf.children = [child];
  return child;
}

/** Turns SGF text into trees as they are written. It knows the syntax, and nothing of Go. */
class Parser {
  private readonly scanner: Scanner;
  private readonly budget: MemoryBudget;
  private sawStrayText = false;

  constructor(
    text: string,
    private readonly log: RepairLog,
  ) {
    this.scanner = new Scanner(text);
    this.budget = new MemoryBudget(text.length);
  }

  *games(): Generator<RecordNode> {
    const { scanner } = this;
    let start = this.skipToGame();
    for (let count = 1; start; count++) {
      if (count > MAX_GAMES) throw new RecordError('too-many-games', MAX_GAMES);
      const isAmidText = start === 'after-text';
      this.sawStrayText = false;
      scanner.at++;
      const root = this.tree();
      // Looking ahead first lets the last game carry the warning about what follows it.
      start = this.skipToGame();
      if (!(isAmidText || this.sawStrayText) || showsAGame(root)) yield root;
    }
  }

  private skipToGame(): 'at-once' | 'after-text' | undefined {
    const { scanner } = this;
    const gameStart = /\(\s*(?:;|[A-Z]+\[)/g;
    gameStart.lastIndex = scanner.at;
    const found = gameStart.exec(scanner.text);
    const skipped = scanner.text.slice(scanner.at, found?.index).trim();
    if (skipped) this.log.add('outside-text', skipped);
    if (!found) return undefined;
    scanner.at = found.index;
    return skipped ? 'after-text' : 'at-once';
  }

  /** Reads from after a game's `(` to its `)`. Open branches are a list, so depth costs no stack. */
  private tree(): RecordNode {
    const { scanner } = this;
    const root = createNode(this.node(NIHON_KIIN_NAMES));
    const forks: RecordNode[] = [];
    let last = root;
    let count = 0;
    for (let code = scanner.peek(); code !== END; code = scanner.peek()) {
      if (code === OPEN) {
        scanner.at++;
        checkNodeCount(forks.push(last));
      } else if (code === CLOSE) {
        scanner.at++;
        const fork = forks.pop();
        if (!fork) return root;
        last = fork;
      } else {
        this.budget.spend();
        const properties = scanner.takeLoneMove() ?? this.node();
        // Stray text between branches makes no node, and nor does the stump of a cut-off file.
        if (properties === NO_PROPERTIES && (code !== SEMICOLON || scanner.peek() === END))
          continue;
        checkNodeCount(++count);
        last = last.children.length > 0 ? addChild(last, properties) : extend(last, properties);
      }
    }
    this.log.add('cut-off');
    return root;
  }

  private node(namesWithoutSemicolon?: Readonly<Record<string, string>>): Properties {
    const { scanner } = this;
    // Between the `(` and the root stands only white space, though perhaps of a rarer kind.
    while (namesWithoutSemicolon && scanner.peek() > 0x7f) scanner.at++;
    if (scanner.peek() === SEMICOLON) {
      scanner.at++;
      return this.properties();
    }
    const properties = this.properties(namesWithoutSemicolon);
    if (properties !== NO_PROPERTIES) this.log.add('missing-semicolon');
    return properties;
  }

  private properties(otherNames?: Readonly<Record<string, string>>): Properties {
    const { scanner } = this;
    let properties: Record<string, string[]> | undefined;
    let sequence = 0;
    while (!scanner.isAtDelimiter()) {
      const written = scanner.takeName();
      if (written === undefined) {
        this.skipStray(scanner.takeStrayText());
        continue;
      }
      const name = this.capitalsOf(written);
      const values = this.values(written);
      if (!values) break;
      if (!properties?.[name]) sequence = this.budget.spendOnProperty(sequence, name);
      if (name) this.join((properties ??= {}), otherNames?.[name] ?? name, values);
      else this.skipStray(`${written}[${values[0]}]`);
    }
    return properties ?? NO_PROPERTIES;
  }

  private capitalsOf(written: string): string {
    if (!/[a-z]/.test(written)) return written;
    const name = replaceEach(written, /[a-z]+/g, '');
    if (name) this.log.add('long-names');
    return name;
  }

  /** `undefined` if the file stops within the property. */
  private values(name: string): string[] | undefined {
    const { scanner } = this;
    let values: string[] = [];
    scanner.sawBareBracket = false;
    while (scanner.hasValue()) {
      const value = scanner.takeValue();
      if (value === undefined) return undefined;
      this.budget.spend();
      values = appended(values, value);
    }
    if (scanner.sawBareBracket) this.log.add('bare-bracket', name);
    return values;
  }

  private join(properties: Record<string, string[]>, name: string, values: string[]): void {
    if (properties[name] === undefined) {
      properties[name] = values;
      return;
    }
    this.log.add('repeated-property', name);
    for (const value of values) properties[name] = appended(properties[name], value);
  }

  private skipStray(text: string): void {
    if (!text.trim()) return;
    this.sawStrayText = true;
    this.log.add('stray-text', text);
  }
}

/** The root of each game in the text. Its repairs are in `log` by the time it is given. */
export function parseSgf(text: string, log: RepairLog): Iterable<RecordNode> {
  return new Parser(text, log).games();
}
