import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

const NOT_FOUND = { status: 404, headers: { 'content-type': TYPES['.txt'] }, body: 'Not found' };

async function answer(root, prefix, url) {
  const [, path, query] = /^([^?]*)(.*)$/.exec(url);
  const toFolder = { status: 302, headers: { location: `./${path.split('/').at(-1)}/${query}` } };
  if (`${path}/` === prefix) return toFolder;
  if (!path.startsWith(prefix)) return NOT_FOUND;
  try {
    const file = join(root, decodeURIComponent(path.slice(prefix.length)), path.endsWith('/') ? 'index.html' : '');
    if (!file.startsWith(root + sep)) return NOT_FOUND;
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    return { status: 200, headers: { 'content-type': type }, body: await readFile(file) };
  } catch (error) {
    return error.code === 'EISDIR' ? toFolder : NOT_FOUND;
  }
}

/**
 * Serves a folder on loopback, by default on any free port. `prefix` puts it under a path such as `/games/reversi/`,
 * `headers` go with every response, and `gzip` compresses for a browser as static hosts do.
 * Resolves to `{ url, close }`; `url` ends with a slash.
 */
export async function serve(folder, { port = 0, prefix = '/', headers = {}, gzip = false } = {}) {
  const base = `/${prefix}/`.replace(/\/+/g, '/');
  const server = createServer(async (request, response) => {
    const reply = await answer(resolve(folder), base, request.url);
    if (gzip) response.setHeader('content-encoding', 'gzip');
    response.writeHead(reply.status, { 'cache-control': 'no-cache', ...reply.headers, ...headers });
    response.end(gzip ? gzipSync(reply.body ?? '') : reply.body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
