// An example, not a service: it has no accounts and no rate limit, and keeps its table in memory.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { Table } from './table.js';

/** Room for the longest game that a 4 x 4 board allows. */
const MAX_BODY_BYTES = 64 * 1024;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const nearby = (path) => new URL(path, import.meta.url);
const FILES = new Map([
  ['/', 'index.html'],
  ['/page.js', 'page.js'],
  ['/style.css', '../style.css'],
  ['/game-2048.js', '../../dist/game-2048.js'],
  ...readdirSync(nearby('../../dist/esm/engine'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => [`/engine/${name}`, `../../dist/esm/engine/${name}`]),
]);

const json = (status, value) => [status, 'application/json', JSON.stringify(value)];
const failure = (status, reason, message) => json(status, { ok: false, reason, message });

/** The body as text, or null if it is too large. No more than the limit is ever kept. */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

async function submit(request, table) {
  // Another site's form cannot send this type.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    return failure(415, 'bad-body', 'Send application/json.');
  }
  const body = await readBody(request);
  if (body === null) return failure(413, 'too-large', `The body is over ${MAX_BODY_BYTES} bytes.`);
  let entry;
  try {
    entry = JSON.parse(body) ?? {};
  } catch {
    return failure(400, 'bad-body', 'The body is not JSON.');
  }
  const result = table.submit(entry);
  return json(result.ok ? 200 : 422, result);
}

async function answer(request, table) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  if (pathname === '/scores') {
    return request.method === 'POST'
      ? submit(request, table)
      : json(200, table.entriesOf(searchParams.get('day')));
  }
  const file = FILES.get(pathname);
  return file
    ? [200, TYPES[extname(file)], readFileSync(nearby(file))]
    : failure(404, 'not-found', 'There is no such page.');
}

export function createLeaderboard() {
  const table = new Table();
  return createServer(async (request, response) => {
    const [status, type, body] = await answer(request, table).catch(() =>
      failure(400, 'bad-request', 'The request could not be read.'),
    );
    if (status === 413) response.setHeader('connection', 'close');
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
}
