// The HTTP routes of the tables. docs/protocol.md describes them.
import cors from 'cors';
import express, { Router, type Request, type RequestHandler } from 'express';
import { isToken, TOKEN_HEADER } from '../extras/scores/protocol.js';
import { rowAnswer, tableAnswer } from './answers.js';
import { readDay, shownDayOf, whyClosed } from './days.js';
import { isMissing, readDetails, readEntry, type Body } from './entry.js';
import { perMinute } from './limits.js';
import { Refusal } from './refusal.js';
import type { Scores } from './scores.js';
import type { Settings } from './settings.js';
import type { Table } from './tables.js';

/** This is enough for the longest game that a 4 x 4 board allows. */
const MAX_BODY_BYTES = 64 * 1024;

/** The last handler of a path, which gets the methods that no other took. */
export const allowOnly =
  (methods: string): RequestHandler =>
  (request, response) => {
    response.set('allow', methods);
    throw new Refusal(405, 'bad-method', `${request.method} is not allowed here. Use ${methods}.`);
  };

/** An answer depends on who asks, so no proxy may hand it to someone else. */
export const noStore: RequestHandler = (_request, response, next) => {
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

function bodyOf({ body }: { body: unknown }): Body {
  if (!body) throw new Refusal(415, 'bad-body', 'Send a body of application/json.');
  if (Array.isArray(body)) throw new Refusal(400, 'bad-body', 'The body is not a JSON object.');
  return body as Body;
}

const dayOf = (table: Table, day: unknown): string =>
  isMissing(day) ? shownDayOf(table) : readDay(day);

/** Some firewalls refuse DELETE, so a client can send POST with `?_method=DELETE` in its place. */
const overrideMethod: RequestHandler = (request, _response, next) => {
  const { _method } = request.query;
  if (request.method === 'POST' && typeof _method === 'string') {
    request.method = _method.toUpperCase();
  }
  next();
};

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

  router.use('/tables', allowOrigins, noStore, overrideMethod);
  router
    .route('/tables/:name')
    .get(reads, (request, response) => {
      const [table, token] = [tableOf(request), tokenIfAny(request)];
      const { row, day, after } = request.query;
      response.json(
        row === undefined
          ? tableAnswer(scores, { table, token, day: dayOf(table, day), after })
          : rowAnswer(scores, table, token, row),
      );
    })
    .post(sends, readJson, (request, response) => {
      const [table, body, token] = [tableOf(request), bodyOf(request), tokenOf(request)];
      if (isMissing(body.replay)) {
        const day = dayOf(table, body.day);
        scores.changeDetails(table, token, day, readDetails(table, body));
        response.json(tableAnswer(scores, { table, token, day }));
      } else {
        const entry = readEntry(table, body);
        const day = scores.record(table, token, entry, whyClosed(table, entry.day));
        response.json(tableAnswer(scores, { table, token, day, score: entry.score }));
      }
    })
    .delete(sends, (request, response) => {
      const [table, token] = [tableOf(request), tokenOf(request)];
      const day = dayOf(table, request.query.day);
      scores.withdraw(table, token, day);
      response.json(tableAnswer(scores, { table, token, day }));
    })
    .all(allowOnly('GET, HEAD, POST, DELETE'));

  return router;
}
