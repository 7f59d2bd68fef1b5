import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context, MiddlewareHandler } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';

/** The bundler puts a hash of the content into every name in this folder. */
const HASHED_FOLDER = '/assets/';
const COMPRESSIBLE = /^text\/|json|xml|wasm/;

const ENCODERS: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  // The best quality takes seconds on a large script, and the first visitor would wait for it.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes) => promisify(gzip)(bytes),
};

interface AppFile {
  readonly path: string;
  readonly etag: string;
}

/** The file that a URL's path names, unless it is missing, hidden or outside `folder`. */
async function findFile(folder: string, urlPath: string): Promise<AppFile | null> {
  if (urlPath.includes('/.')) return null;
  try {
    const root = await realpath(folder);
    const path = await realpath(join(root, urlPath.replace(/\/$/, '/index.html')));
    const stats = await stat(path);
    if (!path.startsWith(root + sep) || !stats.isFile()) return null;
    return { path, etag: `W/"${stats.size}-${stats.mtimeMs}"` };
  } catch {
    return null;
  }
}

function chooseEncoding(context: Context): string {
  const supports = Object.keys(ENCODERS);
  return accepts(context, {
    header: 'Accept-Encoding',
    supports,
    default: 'identity',
    match: (offers) =>
      supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? 'identity',
  });
}

/** Serves the files of `folder`, compressing each once. */
export function serveFiles(folder: string): MiddlewareHandler {
  const compressed = new Map<string, { etag: string; bytes: Buffer }>();

  async function encode({ path, etag }: AppFile, encoding: string): Promise<Buffer> {
    const key = `${encoding} ${path}`;
    const known = compressed.get(key);
    if (known?.etag === etag) return known.bytes;
    const bytes = await ENCODERS[encoding](await readFile(path));
    compressed.set(key, { etag, bytes });
    return bytes;
  }

  return async (context, next) => {
    const file = await findFile(folder, context.req.path);
    if (!file) return next();
    const type = getMimeType(file.path) ?? 'application/octet-stream';
    const hashed = context.req.path.startsWith(HASHED_FOLDER);
    context.header('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    context.header('ETag', file.etag);
    context.header('Vary', 'Accept-Encoding');
    if (context.req.header('If-None-Match') === file.etag) return context.body(null, 304);

    const encoding = COMPRESSIBLE.test(type) ? chooseEncoding(context) : 'identity';
    const plain = encoding === 'identity';
    const bytes = await (plain ? readFile(file.path) : encode(file, encoding));
    if (!plain) context.header('Content-Encoding', encoding);
    return context.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'Content-Type': type });
  };
}
