import { quote } from '../../../core/errors.js';
import { ModelError } from '../../model-error.js';

const BINARY_MARK = '@BIN@';
const LONGEST_WORD = 200;
const SPACE = 32;

/** The words of a KataGo file. Its weights are decimal words, or a mark and then raw floats. */
export class KataGoTokens {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  word(): string {
    this.skipSpace();
    let word = '';
    while (this.bytes[this.at] > SPACE && word.length < LONGEST_WORD) {
      word += String.fromCharCode(this.bytes[this.at++]);
    }
    if (word === '') throw cutShort();
    return word;
  }

  skip(count: number): void {
    for (let index = 0; index < count; index++) this.word();
  }

  number(): number {
    const word = this.word();
    const value = Number(word);
    if (!Number.isFinite(value)) throw damaged(`${quote(word)} stands where a number belongs`);
    return value;
  }

  count(): number {
    const value = this.number();
    if (!Number.isInteger(value) || value < 0) throw damaged(`${value} is not a count`);
    return value;
  }

  floats(count: number): Float32Array {
    this.skipSpace();
    if (count > this.bytes.length - this.at) throw cutShort();
    const mark = String.fromCharCode(...this.bytes.subarray(this.at, this.at + BINARY_MARK.length));
    const floats = mark === BINARY_MARK ? this.rawFloats(count) : this.decimalFloats(count);
    if (!floats.every(Number.isFinite)) throw damaged('a weight is not a finite number');
    return floats;
  }

  private decimalFloats(count: number): Float32Array {
    return new Float32Array(count).map(() => this.number());
  }

  private rawFloats(count: number): Float32Array {
    const start = this.at + BINARY_MARK.length;
    this.at = start + 4 * count;
    if (this.at > this.bytes.length) throw cutShort();
    // A copy, because the floats need not be aligned in the file.
    return new Float32Array(new Uint8Array(this.bytes.subarray(start, this.at)).buffer);
  }

  private skipSpace(): void {
    while (this.bytes[this.at] <= SPACE) this.at++;
  }
}

export function damaged(detail: string): ModelError {
  return new ModelError(`the file is damaged (${detail})`);
}

function cutShort(): ModelError {
  return new ModelError('the file ends too early; download it again');
}
