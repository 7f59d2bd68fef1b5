import { ModelError } from '../model-error.js';

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Room for KataGo's largest networks, such as b28c512. */
const LARGEST_MEGABYTES = 400;

/** Bytes that are not gzip come back as they are: browsers unzip some downloads themselves. */
export async function unzipNetwork(file: Uint8Array): Promise<Uint8Array> {
  refuseIfTooLarge(file.length);
  if (file[0] !== 0x1f || file[1] !== 0x8b) return file;
  const zipped = new Blob([file as Uint8Array<ArrayBuffer>]).stream();
  const reader = zipped.pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (;;) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new ModelError('the file is damaged or cut short; download it again', { cause });
    });
    if (!value) return join(chunks, length);
    chunks.push(value);
    length += value.length;
    refuseIfTooLarge(length);
  }
}

function refuseIfTooLarge(length: number): void {
  if (length > LARGEST_MEGABYTES * 1e6) {
    throw new ModelError(`it is larger than ${LARGEST_MEGABYTES} MB once unzipped`);
  }
}

function join(chunks: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
