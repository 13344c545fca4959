import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { rateLimit } from 'express-rate-limit';
import { isToken, TOKEN_HEADER } from '../public/token.js';
import { openDatabase } from './database.js';
import { readDay } from './days.js';
import { readEntry } from './entry.js';
import { answerWithRefusal, Refusal } from './refusal.js';
import { Table } from './table.js';

/** Room for the longest game that a 4 x 4 board allows. */
const MAX_BODY_BYTES = 64 * 1024;
const TIMEOUTS = { requestTimeout: 15_000, connectionsCheckingInterval: 1000 };

const PUBLIC = fileURLToPath(new URL('../public', import.meta.url));
const BUILT = fileURLToPath(new URL('../../../dist', import.meta.url));

const HEADERS = {
  'content-security-policy': "default-src 'self'; img-src data:; base-uri 'none'",
  'x-content-type-options': 'nosniff',
};

function perMinute(limit) {
  return rateLimit({
    limit,
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    handler(request, response) {
      const message = `Your address has made over ${limit} such requests in a minute. Wait ${response.get('retry-after')} s.`;
      throw new Refusal(429, 'too-many-requests', message);
    },
  });
}

/** The last handler of a path, which gets the methods that no other took. */
const allowOnly = (methods) => (request, response) => {
  response.set('allow', methods);
  throw new Refusal(405, 'bad-method', `${request.method} is not allowed here. Use ${methods}.`);
};

function tokenOf(request) {
  const token = request.get(TOKEN_HEADER);
  if (isToken(token)) return token;
  const message = `The header ${TOKEN_HEADER} must hold 32 to 128 letters, digits, - or _.`;
  throw new Refusal(400, 'bad-token', message);
}

function routeScores(app, table, { sendsPerMinute, readsPerMinute }) {
  const readJson = express.json({ limit: MAX_BODY_BYTES, inflate: false });
  app
    .route('/scores')
    .all((request, response, next) => {
      // An answer depends on who asks, so no proxy may hand it to someone else.
      response.set('cache-control', 'no-store');
      next();
    })
    .get(perMinute(readsPerMinute), (request, response) => {
      const token = TOKEN_HEADER in request.headers ? tokenOf(request) : null;
      response.json({ ok: true, ...table.standings(readDay(request.query.day), token) });
    })
    .post(perMinute(sendsPerMinute), readJson, (request, response) => {
      if (!request.body) throw new Refusal(415, 'bad-body', 'Send a body of application/json.');
      const token = tokenOf(request);
      const entry = readEntry(request.body);
      table.record(token, entry);
      response.json({ ok: true, score: entry.score, ...table.standings(entry.day, token) });
    })
    .all(allowOnly('GET, HEAD, POST'));
}

function routeFile(app, path, root, name) {
  app
    .route(path)
    .get((request, response) => response.sendFile(name, { root }))
    .all(allowOnly('GET, HEAD'));
}

/** The HTTP server, not yet listening. Takes what `readSettings` gives. */
export function createLeaderboard(settings) {
  const database = openDatabase(settings.database);
  const app = express().disable('x-powered-by').set('trust proxy', settings.proxies);
  app.use((request, response, next) => {
    response.set(HEADERS);
    next();
  });

  routeScores(app, new Table(database), settings);
  routeFile(app, '/', PUBLIC, 'index.html');
  for (const name of readdirSync(PUBLIC)) routeFile(app, `/${name}`, PUBLIC, name);
  routeFile(app, '/game-2048-full.js', BUILT, 'game-2048-full.js');

  app.use(() => {
    throw new Refusal(404, 'not-found', 'There is no such page.');
  });
  app.use(answerWithRefusal);
  return createServer(TIMEOUTS, app).on('close', () => database.close());
}
