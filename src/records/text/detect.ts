import base64 from './built/chardetng.js';

// chardetng, Firefox's detector. Its package has glue only for bundlers that load WebAssembly
// asynchronously, which `readRecords` cannot wait for.

interface Chardetng {
  readonly memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  __wbindgen_free(address: number, size: number): void;
  /** Frees the bytes, and writes the address and length of the encoding's name at `answer`. */
  detect(answer: number, bytes: number, length: number): void;
}

/** More text adds time and no certainty. */
const MOST_BYTES = 1_000_000;

/** `null` where a page forbids WebAssembly. */
function start(): Chardetng | null {
  const code = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const glue = {
    __wbindgen_throw() {
      throw new Error('The detector of text encodings failed.');
    },
  };
  try {
    const imports = { './chardetng_wasm_bg.js': glue };
    return new WebAssembly.Instance(new WebAssembly.Module(code), imports)
      .exports as unknown as Chardetng;
  } catch {
    return null;
  }
}

let chardetng: Chardetng | null | undefined;

/** The likeliest encoding of bytes that are not UTF-8. Without WebAssembly, the web's default. */
export function detectEncoding(bytes: Uint8Array): string {
  if (chardetng === undefined) chardetng = start();
  if (!chardetng) return 'windows-1252';
  const { memory, detect, __wbindgen_malloc: allocate, __wbindgen_free: free } = chardetng;
  // The letters before the first byte beyond ASCII are part of its word.
  const from = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 100);
  const sample = bytes.subarray(from, from + MOST_BYTES);
  const [answer, input] = [allocate(8), allocate(sample.length)];
  new Uint8Array(memory.buffer).set(sample, input);
  detect(answer, input, sample.length);
  const [address, length] = new Uint32Array(memory.buffer, answer, 2);
  const name = String.fromCharCode(...new Uint8Array(memory.buffer, address, length));
  free(address, length);
  free(answer, 8);
  return name.toLowerCase();
}
