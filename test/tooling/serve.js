import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * Serves `files` (path to content) on loopback, and other paths from `folder`.
 * Like many hosts, it sends no charset.
 */
export async function serve(files, { folder = '.', headers = {}, port = 0 } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const name = pathname.replace(/\/$/, '/index.html');
    const path = join(folder, name);
    const onDisk = () =>
      statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
    const body = files[pathname] ?? onDisk();
    const status = body !== undefined ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    response
      .writeHead(status, {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        ...headers,
      })
      .end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}
