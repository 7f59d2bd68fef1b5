import { RecordError } from '../../../records/errors.js';
import { MAX_BYTES, MAX_MEGABYTES } from '../../../records/limits.js';

/** A file that was chosen or dropped, or a text that was pasted. */
export interface Source {
  /** With its folders. Empty for pasted text. */
  readonly name: string;
  readonly content: Blob | string;
}

/** One file, on its own or in a zip. */
export interface Member {
  readonly name: string;
  read(): Promise<ArrayBuffer | string>;
}

/** What macOS and Windows put into folders and zips unasked. */
const isClutter = ({ name }: Member): boolean =>
  /(^|\/)(\.[^/.][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i.test(name);

async function isZip(content: Blob): Promise<boolean> {
  const [p, k, kind] = new Uint8Array(await content.slice(0, 3).arrayBuffer());
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

/** Windows writes a zip's names in the encoding of its own language, and does not say which. */
async function decoderOfNames(names: readonly Uint8Array[]): Promise<TextDecoder> {
  const { detectEncoding } = await import('../../../records/text/detect.js');
  const all = await new Blob(names.flatMap((name) => [name.slice(), '\n'])).arrayBuffer();
  return new TextDecoder(detectEncoding(new Uint8Array(all)));
}

/** The library stops at a file that unpacks to more than the zip says, so its sizes can be summed. */
async function membersOfZip(zip: Blob): Promise<Member[]> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const entries = await new ZipReader(new BlobReader(zip), { useWebWorkers: false }).getEntries();
  const files = entries.filter((entry) => entry.directory === false);
  const size = files.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > MAX_BYTES) throw new RecordError('too-large', MAX_MEGABYTES);
  const foreign = new Set(files.filter((it) => !it.filenameUTF8 && /[^ -~]/.test(it.filename)));
  const decoder =
    foreign.size > 0 && (await decoderOfNames([...foreign].map((it) => it.rawFilename)));
  return files.map((file) => ({
    name: decoder && foreign.has(file) ? decoder.decode(file.rawFilename) : file.filename,
    read: () => file.arrayBuffer(),
  }));
}

/** The files that a source stands for: itself, or those in it if it is a zip. */
export async function membersOf({ name, content }: Source): Promise<Member[]> {
  if (typeof content === 'string') return [{ name, read: async () => content }];
  if (content.size > MAX_BYTES) throw new RecordError('too-large', MAX_MEGABYTES);
  const itself = { name, read: () => content.arrayBuffer() };
  const members = (await isZip(content)) ? await membersOfZip(content) : [itself];
  return members.filter((member) => !isClutter(member));
}
