// The tables' addresses: see docs/protocol.md.
import cors from 'cors';
import express, { Router, type Request, type RequestHandler } from 'express';
import { isToken, TOKEN_HEADER, type TableAnswer } from '../extras/scores/protocol.js';
import { periodOf, readDay, shownDayOf, todayOf, whyClosed } from './days.js';
import { readEntry } from './entry.js';
import { perMinute } from './limits.js';
import { Refusal } from './refusal.js';
import type { Scores } from './scores.js';
import type { Settings } from './settings.js';
import { DAILY, type Table } from './tables.js';

/** Room for the longest game that a 4 x 4 board allows. */
const MAX_BODY_BYTES = 64 * 1024;

/** The last handler of a path, which gets the methods that no other took. */
export const allowOnly =
  (methods: string): RequestHandler =>
  (request, response) => {
    response.set('allow', methods);
    throw new Refusal(405, 'bad-method', `${request.method} is not allowed here. Use ${methods}.`);
  };

/** An answer depends on who asks, so no proxy may hand it to someone else. */
const noStore: RequestHandler = (_request, response, next) => {
  response.set('cache-control', 'no-store');
  next();
};

function tokenOf(request: Request): string {
  const token = request.get(TOKEN_HEADER);
  if (isToken(token)) return token;
  const message = `The header ${TOKEN_HEADER} must hold 32 to 128 letters, digits, - or _.`;
  throw new Refusal(400, 'bad-token', message);
}

const tokenIfAny = (request: Request): string | null =>
  TOKEN_HEADER in request.headers ? tokenOf(request) : null;

function bodyOf({ body }: { body: unknown }): Record<string, unknown> {
  if (!body) throw new Refusal(415, 'bad-body', 'Send a body of application/json.');
  if (Array.isArray(body)) throw new Refusal(400, 'bad-body', 'The body is not a JSON object.');
  return body as Record<string, unknown>;
}

const dayOf = ({ query }: Request, table: Table): string =>
  query.day === undefined ? shownDayOf(table) : readDay(query.day);

export function tableRoutes(scores: Scores, settings: Settings): Router {
  const router = Router();
  const [reads, sends] = [perMinute(settings.readsPerMinute), perMinute(settings.sendsPerMinute)];
  const readJson = express.json({ limit: MAX_BODY_BYTES, inflate: false });
  const allowOrigins = cors({
    origin: settings.origins,
    methods: 'GET,POST,DELETE',
    allowedHeaders: ['content-type', TOKEN_HEADER],
    exposedHeaders: 'retry-after',
    maxAge: 3600,
  });

  function tableOf({ params }: Request): Table {
    const table = settings.tables.get(String(params.name).toLowerCase());
    if (table) return table;
    throw new Refusal(404, 'not-found', 'There is no such table.');
  }

  function answer(table: Table, day: string, token: string | null): TableAnswer {
    const { rules, seed, period, opens, closes, timezone } = table;
    return {
      ok: true,
      day,
      ...scores.standings(table, day, token),
      ...{ rules, seed, period, ...periodOf(table, day), opens, closes, timezone },
      isOpen: !whyClosed(table, seed === 'daily' ? day : todayOf(table)),
    };
  }

  router
    .route('/tables/:name')
    .all(allowOrigins, noStore)
    .get(reads, (request, response) => {
      const table = tableOf(request);
      response.json(answer(table, dayOf(request, table), tokenIfAny(request)));
    })
    .post(sends, readJson, (request, response) => {
      const [table, body, token] = [tableOf(request), bodyOf(request), tokenOf(request)];
      const entry = readEntry(table, body);
      const day = scores.record(table, token, entry, whyClosed(table, entry.day));
      response.json({ ...answer(table, day, token), score: entry.score });
    })
    .delete(sends, (request, response) => {
      const [table, token] = [tableOf(request), tokenOf(request)];
      const day = dayOf(request, table);
      scores.withdraw(table, token, day);
      response.json(answer(table, day, token));
    })
    .all(allowOnly('GET, HEAD, POST, DELETE'));

  // The daily table's older address, which needs a day and a finished game.
  router
    .route('/scores')
    .all(noStore)
    .get(reads, (request, response) => {
      const [token, day] = [tokenIfAny(request), readDay(request.query.day)];
      response.json({ ok: true, day, ...scores.standings(DAILY, day, token) });
    })
    .post(sends, readJson, (request, response) => {
      const [body, token] = [bodyOf(request), tokenOf(request)];
      const closed = whyClosed(DAILY, readDay(body.day));
      if (closed) throw closed;
      const entry = readEntry(DAILY, body);
      if (!entry.isFinished) {
        throw new Refusal(422, 'unfinished', 'The game does not end at a win or a loss.');
      }
      const day = scores.record(DAILY, token, entry);
      response.json({ ok: true, score: entry.score, day, ...scores.standings(DAILY, day, token) });
    })
    .all(allowOnly('GET, HEAD, POST'));

  return router;
}
