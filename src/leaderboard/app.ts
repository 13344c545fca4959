import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import express from 'express';
import type { Database } from './database.js';
import { isLocalProxy, warnOfProxy } from './limits.js';
import { PAGE, STYLE } from './page.js';
import { answerWithRefusal, Refusal } from './refusal.js';
import { allowOnly, noStore, tableRoutes } from './routes.js';
import { Scores } from './scores.js';
import type { Settings } from './settings.js';

const TIMEOUTS = { requestTimeout: 15_000, connectionsCheckingInterval: 1000 };

const HEADERS = {
  'content-security-policy': "default-src 'self'; img-src data:; base-uri 'none'",
  'x-content-type-options': 'nosniff',
};

/** The HTTP server, not yet listening. */
export function createLeaderboard(database: Database, settings: Settings): Server {
  const scores = new Scores(database);
  for (const table of settings.tables.values()) scores.declare(table);

  const app = express()
    .disable('x-powered-by')
    .set('trust proxy', settings.proxies ?? isLocalProxy);
  app.use(warnOfProxy(), (_request, response, next) => {
    response.set(HEADERS);
    next();
  });
  app.use(tableRoutes(scores, settings));
  app
    .route('/health')
    .get(noStore, (_request, response) => {
      scores.check();
      response.json({ ok: true });
    })
    .all(allowOnly('GET, HEAD'));

  // The build puts the server and the full script into the same folder.
  const script = readFileSync(new URL('game-2048-full.js', import.meta.url), 'utf8');
  for (const [path, type, content] of [
    ['/{index.html}', 'html', PAGE],
    ['/style.css', 'css', STYLE],
    ['/game-2048-full.js', 'js', script],
  ]) {
    app
      .route(path)
      .get((_request, response) => response.type(type).send(content))
      .all(allowOnly('GET, HEAD'));
  }

  app.use(() => {
    throw new Refusal(404, 'not-found', 'There is no such page.');
  });
  app.use(answerWithRefusal);
  return createServer(TIMEOUTS, app);
}
