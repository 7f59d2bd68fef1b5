/** All of a stream, or `undefined` as soon as it has given more than `most` bytes. */
export async function readUpTo(
  stream: ReadableStream,
  most: number,
): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > most) return void (await reader.cancel());
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
