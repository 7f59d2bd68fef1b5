// The two encodings that Node's TextDecoder gets wrong, decoded by table on every platform.

function textOf(units: Uint16Array): string {
  return new TextDecoder('utf-16le').decode(units);
}

/** Bytes 80 to 9F. The others equal their code points. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decodeWindows1252(bytes: Uint8Array): string {
  const unitOf = (byte: number): number =>
    byte >= 0x80 && byte <= 0x9f ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte;
  return textOf(new Uint16Array(bytes).map(unitOf));
}

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;

/** Every two-byte code, as a number, that has a lead and a trail in these ranges. */
function codes(leads: [number, number], isTrail: (trail: number, lead: number) => boolean) {
  const found: number[] = [];
  for (let lead = leads[0]; lead <= leads[1]; lead++) {
    for (let trail = 0x41; trail <= 0xfe; trail++) {
      if (isTrail(trail, lead)) found.push((lead << 8) | trail);
    }
  }
  return found;
}

/** EUC-KR proper, which every platform has. 0 stands for no character. */
function eucKrTable(): Uint16Array {
  const table = new Uint16Array(0x10000);
  const standard = codes([0xa1, 0xfe], (trail) => trail >= 0xa1);
  const lines = Uint8Array.from(standard.flatMap((code) => [code >> 8, code & 0xff, 0x0a]));
  const characters = new TextDecoder('euc-kr').decode(lines).split('\n');
  standard.forEach((code, index) => {
    if (!/[\ue000-\uf8ff\ufffd]/.test(characters[index])) {
      table[code] = characters[index].charCodeAt(0);
    }
  });
  return table;
}

/** CP949 adds two signs, and gives the syllables that EUC-KR lacks the free codes in order. */
function cp949Table(): Uint16Array {
  const table = eucKrTable();
  table[0xa2e6] = '€'.charCodeAt(0);
  table[0xa2e7] = '®'.charCodeAt(0);
  const present = new Set(table);
  const free = codes([0x81, 0xc6], (trail, lead) =>
    trail < 0x81 ? /[a-z]/i.test(String.fromCharCode(trail)) : lead < 0xa1 || trail < 0xa1,
  );
  for (let syllable = FIRST_SYLLABLE, next = 0; syllable <= LAST_SYLLABLE; syllable++) {
    if (!present.has(syllable)) table[free[next++]] = syllable;
  }
  return table;
}

let cp949: Uint16Array | undefined;

/** `undefined` if the bytes are not CP949. An unfinished last character is dropped. */
export function decodeCp949(bytes: Uint8Array): string | undefined {
  cp949 ??= cp949Table();
  const units = new Uint16Array(bytes.length);
  let count = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) units[count++] = bytes[at];
    else if (at + 1 < bytes.length) {
      units[count] = cp949[(bytes[at] << 8) | bytes[++at]];
      if (units[count++] === 0) return undefined;
    }
  }
  return textOf(units.subarray(0, count));
}
