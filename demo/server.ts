import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import serveStatic from 'serve-static';
import { SITE } from './site/write.js';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves the site as /demo/ and the built files as /dist/, and nothing else, on loopback. */
export async function serveDemo(port: number, site = SITE): Promise<Server> {
  const folders = new Map([
    ['demo', serveStatic(site)],
    ['dist', serveStatic(DIST)],
  ]);
  const server = createServer((request, response) => {
    const notFound = (): void => void response.writeHead(404).end('There is no such page.');
    const [, name, rest] = /^\/?([^/?]*)(.*)$/s.exec(request.url!)!;
    const isInside = rest.startsWith('/');
    // The pages' links are relative, so they need the slash.
    if (!isInside && ['', 'demo'].includes(name)) {
      return void response.writeHead(302, { location: `/demo/${rest}` }).end();
    }
    if (!isInside || !folders.has(name)) return notFound();
    Object.assign(request, { originalUrl: request.url, url: rest });
    folders.get(name)!(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
