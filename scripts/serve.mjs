import { once } from 'node:events';
import { createServer } from 'node:http';
import compression from 'compression';
import express from 'express';

/** Keeps `compression` from choosing Brotli, which not every static host offers. */
function onlyGzip(request, response, next) {
  request.headers['accept-encoding'] = 'gzip';
  next();
}

/**
 * Serves a folder on loopback, by default on any free port. `prefix` puts it under a path such as `/games/reversi/`,
 * `headers` go with every file, and `gzip` compresses text as static hosts do. The `url` ends with a slash.
 */
export async function serve(folder, { port = 0, prefix = '/', headers = {}, gzip = false } = {}) {
  const base = `/${prefix}/`.replace(/\/+/g, '/');
  const app = express();
  if (gzip) app.use(onlyGzip, compression());
  app.use(base, express.static(folder, { setHeaders: (response) => response.set(headers) }));
  const server = createServer(app);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
