import { RecordError } from '../errors.js';
import { replaceEach, TextBuilder } from '../text/strings.js';
import type { GameTree, Properties, RecordNode } from '../tree.js';

/** Values of two parts, whose second is free text. */
const PAIRS = new Set(['LB', 'AP', 'FG']);
/** Lists that SGF does not allow to be empty. */
const NEVER_EMPTY = new Set(['AB', 'AW', 'AE']);
const LINE_LENGTH = 72;

function escapeValue(name: string, value: string): string {
  const escaped = replaceEach(value, /[\\\]]/g, ([sign]) => `\\${sign}`);
  if (!PAIRS.has(name)) return escaped;
  const second = escaped.indexOf(':') + 1;
  return escaped.slice(0, second) + replaceEach(escaped.slice(second), /:/g, '\\:');
}

/** Text that is broken into lines between nodes. */
class Output extends TextBuilder {
  private column = 0;

  override add(text: string): void {
    this.column += text.length;
    super.add(text);
  }

  endLine(): void {
    if (this.column > 0) this.add('\n');
    this.column = 0;
  }

  endLongLine(): void {
    if (this.column >= LINE_LENGTH) this.endLine();
  }
}

function writeNode(properties: Properties, output: Output): void {
  output.add(';');
  for (const name in properties) {
    if (!/^[A-Z]+$/.test(name)) throw new RecordError('cannot-write', `${name}[]`);
    const values = NEVER_EMPTY.has(name) ? properties[name]?.filter(Boolean) : properties[name];
    if (!values?.length) continue;
    output.add(name);
    for (const value of values) output.add(`[${escapeValue(name, value)}]`);
  }
}

function writeTree(root: RecordNode, output: Output): void {
  const { GM = ['1'], SZ = ['19'] } = root.properties;
  const header = { GM, FF: ['4'], CA: ['UTF-8'], SZ };
  // The header is spread twice: first for its place, then for its values.
  const first = { ...root, properties: { ...header, ...root.properties, ...header } };
  const waiting: (RecordNode | ')')[] = [first];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node === ')') {
      output.add(')');
      continue;
    }
    output.endLine();
    output.add('(');
    writeNode(node.properties, output);
    if (node === first && node.children.length > 0) output.endLine();
    while (node.children.length === 1) {
      node = node.children[0] as RecordNode;
      output.endLongLine();
      writeNode(node.properties, output);
    }
    waiting.push(')');
    for (let index = node.children.length - 1; index >= 0; index--) {
      waiting.push(node.children[index]);
    }
  }
  output.endLine();
}

/** One game or several as SGF FF[4], to be saved as UTF-8. */
export function writeSgf(records: GameTree | readonly GameTree[]): string {
  const output = new Output();
  for (const { root } of [records].flat()) writeTree(root, output);
  return output.toString();
}
