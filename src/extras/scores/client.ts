// Makes a score table's requests to its server.
import type { Entry } from './players.js';
import { TOKEN_HEADER, type Row, type Submission, type TableAnswer } from './protocol.js';

const TIMEOUT_MILLISECONDS = 10_000;

/** With these statuses the server turns down the request itself, so trying again is no use. */
const FINAL_STATUSES = [403, 409, 413, 422];

export interface Failure {
  ok: false;
  /** Missing if the table's server did not answer. */
  reason?: string;
  message?: string;
  isFinal: boolean;
}

interface Asker {
  token?: string;
  /** The day whose period is meant. If it is empty, the server chooses. */
  day?: string;
}

export type Request = Asker &
  (
    | { kind: 'read'; pages: number }
    | { kind: 'more'; after: string }
    | { kind: 'replay'; id: number }
    | { kind: 'send'; token: string; entry: Entry; name: string; email?: string }
    | { kind: 'edit'; token: string; name: string; email?: string }
    /** Both delete a row. After `remove` its player has left the table, and after `retract` not. */
    | { kind: 'remove' | 'retract'; token: string }
  );

/** The answer to a request of the kind `replay` has only `row`. */
export type Answer = (TableAnswer & { row?: Row }) | Failure;

type Query = Record<string, string | undefined>;

async function call(
  src: string,
  token?: string,
  query: Query = {},
  body?: Submission,
): Promise<Answer> {
  try {
    const address = new URL(src);
    for (const [name, value] of Object.entries(query)) {
      if (value) address.searchParams.set(name, value);
    }
    const response = await fetch(address, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { [TOKEN_HEADER]: token }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
      cache: 'no-store',
    });
    const answer = (await response.json()) as Answer;
    if (answer.ok === false) {
      const isFinal = FINAL_STATUSES.includes(response.status) || answer.reason === 'no-row';
      return { ...answer, isFinal };
    }
    if (query.row ? answer.row : answer.today && Array.isArray(answer.top)) return answer;
    if (answer.rules) return { ok: false, reason: 'old-server', isFinal: false };
  } catch {
    // There is no connection, or the answer is a proxy's error page or a hotel's sign-in page.
  }
  return { ok: false, isFinal: false };
}

/** Adds a page of rows. A player whose score has changed meanwhile may be on both pages. */
export function withPage<Table extends TableAnswer>(table: Table, page: TableAnswer): Table {
  const added = page.top.filter(({ id }) => !table.top.some((row) => row.id === id));
  return { ...table, top: [...table.top, ...added], next: page.next };
}

/** Reads as many pages as the reader has opened, so that a refresh keeps their place. */
async function read(src: string, { token, day }: Asker, pages: number): Promise<Answer> {
  let table = await call(src, token, { day });
  for (let count = 1; count < pages && table.ok && table.next; count++) {
    const page = await call(src, token, { day: table.day, after: table.next });
    table = page.ok ? withPage(table, page) : page;
  }
  return table;
}

/** Never throws. */
export function ask(src: string, request: Request): Promise<Answer> {
  const { token, day } = request;
  switch (request.kind) {
    case 'read':
      return read(src, request, request.pages);
    case 'more':
      return call(src, token, { day, after: request.after });
    case 'replay':
      return call(src, token, { row: `${request.id}` });
    case 'send': {
      const { name, email, entry } = request;
      const age = Math.max(0, Math.floor((Date.now() - (entry.playedAt ?? Infinity)) / 1000));
      return call(src, token, {}, { name, email, replay: entry.replay, age });
    }
    case 'edit':
      return call(src, token, {}, { name: request.name, email: request.email, day });
    case 'remove':
    case 'retract':
      // Common firewall rules refuse the method DELETE.
      return call(src, token, { day, _method: 'DELETE' }, {});
  }
}
