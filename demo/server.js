import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import serveStatic from 'serve-static';

const FOLDERS = ['demo', 'dist'];

/** Serves the demo and the built files, and nothing else, on loopback. Gives the server. */
export async function serveDemo(port) {
  const handlers = FOLDERS.map((name) => ({
    name,
    serve: serveStatic(fileURLToPath(new URL(`../${name}`, import.meta.url))),
  }));
  const server = createServer((request, response) => {
    const notFound = () => response.writeHead(404).end('There is no such page.');
    const [, folder, rest] = /^\/?([^/?]*)(.*)$/s.exec(request.url);
    if (!folder) return response.writeHead(302, { location: '/demo/' }).end();
    const handler = handlers.find(({ name }) => name === folder);
    if (!handler) return notFound();
    request.originalUrl = request.url;
    request.url = rest.startsWith('/') ? rest : `/${rest}`;
    return handler.serve(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
