// What a browser keeps of its player for one table, from when they choose to add a score.
import { isDate } from '../../element/match/calendar.js';
import { isCount, parseRecord } from '../../element/saves/record.js';
import type { Store } from '../../element/saves/store.js';
import { isToken } from './protocol.js';

/** A game to send. */
export interface Entry {
  /** Its seed if that is a date, and otherwise empty. Of each day only the best has to be sent. */
  day: string;
  score: number;
  replay: string;
}

export interface PlayerRecord {
  token?: string;
  /** While there is one, the player's better games go by themselves. */
  name?: string;
  /** Whose name that is, at a table of signed-in users. */
  account?: string;
  /** The games that wait to be sent, by their day. */
  outbox: Record<string, Entry>;
  /** A mark of the last game that got its answer, which a reload must not send again. */
  sent?: string;
}

export const entryOf = (seed: string, score: number, replay: string): Entry => ({
  day: isDate(seed) ? seed : '',
  score,
  replay,
});

const isEntry = (entry?: Entry): boolean =>
  typeof entry?.day === 'string' && isCount(entry.score) && typeof entry.replay === 'string';

function toRecord(fields: Partial<Record<keyof PlayerRecord, unknown>>): PlayerRecord {
  const { token, name, account, outbox, sent } = fields;
  if (!isToken(token)) return { outbox: {} };
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' ? value : undefined;
  const entries = Object.entries((outbox ?? {}) as Record<string, Entry>).map(([, entry]) => entry);
  const byDay = entries.filter(isEntry).map((entry) => [entry.day, entry] as const);
  return {
    token,
    name: text(name),
    account: text(account),
    sent: text(sent),
    outbox: Object.fromEntries(byDay),
  };
}

/** What the page of the daily leaderboard stored in version 1.1. It stays where it is. */
function migrate(store: Store): PlayerRecord {
  const [token, name, outbox] = ['token', 'name', 'outbox'].map((key): unknown =>
    parseRecord(store.readForeign(`daily-2048:${key}`)),
  );
  const record = toRecord({ token, name: name || undefined, outbox });
  return Object.keys(record.outbox).length ? { ...record, name: record.name ?? '' } : record;
}

/** The page makes it, so that it is the same at a retry whose first answer was lost. */
export const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

export class Player {
  record: PlayerRecord = { outbox: {} };

  readonly #getStore: () => Store;
  readonly #src: string;
  #isUnwritten = false;

  constructor(src: string, getStore: () => Store) {
    this.#src = src;
    this.#getStore = getStore;
  }

  /** Tabs share the record, so it is read before each use. */
  read(): PlayerRecord {
    if (this.#isUnwritten) return this.record;
    const store = this.#getStore();
    const text = store.read(`scores1:${this.#src}`);
    const wasDailyPage =
      this.#src.startsWith(`${location.origin}/`) && this.#src.endsWith('/tables/daily');
    this.record =
      text === null && wasDailyPage ? migrate(store) : toRecord(parseRecord(text) as object);
    return this.record;
  }

  update(changes: Partial<PlayerRecord>): void {
    this.record = { ...this.read(), ...changes };
    this.#isUnwritten = !this.#getStore().write(
      `scores1:${this.#src}`,
      JSON.stringify(this.record),
    );
  }

  enqueue(entry: Entry): void {
    const { outbox } = this.read();
    if (!(outbox[entry.day]?.score > entry.score))
      this.update({ outbox: { ...outbox, [entry.day]: entry } });
  }

  /** Unless a better one has taken its place meanwhile. */
  dequeue(entry: Entry, sent: string): void {
    const { [entry.day]: waiting, ...outbox } = this.read().outbox;
    this.update(waiting?.replay === entry.replay ? { outbox, sent } : { sent });
  }
}
