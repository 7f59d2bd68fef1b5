import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain file host on loopback that allows any origin. `folders` maps URL prefixes to folders. */
export async function serveFiles(
  folders: Record<string, string>,
  edit = (_path: string, bytes: Buffer): Buffer | string => bytes,
) {
  const requested: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://host').pathname.replace(/\/$/, '/index.html');
    const prefix = Object.keys(folders).find((start) => path.startsWith(start));
    const bytes =
      prefix &&
      (await readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => null));
    if (!bytes) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    requested.push(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' });
    response.end(edit(path, bytes));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requested,
    stop: () => (server.close(), server.closeAllConnections()),
  };
}
