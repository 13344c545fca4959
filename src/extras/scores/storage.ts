// How a table's players are kept in the browser. docs/formats.md describes the format.
import { isCount, parseRecord } from '../../element/saves/record.js';
import type { Store } from '../../element/saves/store.js';
import { NO_PLAYERS, type Entry, type Player, type Players } from './players.js';
import { isToken } from './protocol.js';

const FORMAT_1 = 'scores1:';
const FORMAT_2 = 'scores2:';

/** Parsed JSON, in which any field may be missing or of another type. */
type Unchecked = Record<string, unknown>;

const WORDPRESS_ROUTE = /\/game-2048\/v1\/tables\/\w+(?=\/?$)/;

/**
 * The name under which a table is stored. That is its URL, but a WordPress table has several,
 * depending on the site's permalinks, and they all give the form with `?rest_route=`.
 */
export function tableKey(address: string): string {
  const { origin, pathname, searchParams } = new URL(address);
  const inQuery = WORDPRESS_ROUTE.exec(searchParams.get('rest_route') ?? '');
  const inPath = WORDPRESS_ROUTE.exec(pathname);
  const route = inQuery ?? inPath;
  if (!route) return address;
  // In a path, the route follows a prefix such as /wp-json, which a site may rename.
  const site = inQuery ? pathname : pathname.slice(0, route.index).replace(/\/[^/]*$/, '');
  return `${origin}${site.replace(/(\/index\.php)?\/?$/, '')}/?rest_route=${route[0]}`;
}

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

/** The items of a stored array or object. */
const itemsOf = (value: unknown): Unchecked[] =>
  Object.entries(value ?? {}).map(([, item]) => (item ?? {}) as Unchecked);

function toEntry({ day, score, replay, playedAt }: Unchecked): Entry | [] {
  if (typeof day !== 'string' || !isCount(score) || typeof replay !== 'string') return [];
  return { day, score, replay, playedAt: isCount(playedAt) ? playedAt : undefined };
}

function toPlayer(fields: Unchecked): Player | [] {
  if (!isToken(fields.token)) return [];
  return {
    token: fields.token,
    name: textOf(fields.name),
    email: textOf(fields.email),
    accountId: textOf(fields.accountId),
    isUnconfirmed: fields.isUnconfirmed === true || undefined,
    accountName: textOf(fields.accountName),
    outbox: itemsOf(fields.outbox).flatMap(toEntry),
    lastGame: textOf(fields.lastGame),
  };
}

const fromFormat2 = ({ all, guest, accountId }: Unchecked): Players => ({
  all: itemsOf(all).flatMap(toPlayer),
  guest: textOf(guest),
  accountId: textOf(accountId),
});

/** Format 1 has one player, and does not say whether a guest was really a signed-in user. */
function fromFormat1({ token, name, outbox, account, sent }: Unchecked): Players {
  const player = { token, name, outbox, accountName: account, lastGame: sent, isUnconfirmed: true };
  return fromFormat2({ all: [player], guest: token });
}

/** Reads what the page of the daily leaderboard stored in version 1.1, where a name was optional. */
function fromDailyPage(store: Store): Players {
  const [token, name, outbox] = ['token', 'name', 'outbox'].map((key): unknown =>
    parseRecord(store.readForeign(`daily-2048:${key}`)),
  );
  const anonymous = itemsOf(outbox).length ? '' : undefined;
  return fromFormat1({ token, name: textOf(name) || anonymous, outbox });
}

/** The key in format 1 for this address, or else for another address of the same table. */
function format1Key(store: Store, address: string): string | undefined {
  const keys = store.keys(FORMAT_1);
  const isSameTable = (key: string): boolean =>
    /^scores1:https?:\/\/[\w[]/.test(key) &&
    tableKey(key.slice(FORMAT_1.length)) === tableKey(address);
  return keys.find((key) => key === FORMAT_1 + address) ?? keys.find(isSameTable);
}

/** Reads and writes one table's players. Earlier formats are read, and are left where they are. */
export class PlayerStorage {
  readonly #address: string;
  readonly #pageOrigin: string;
  readonly #getStore: () => Store;
  /** The players, while the storage is blocked or full and so cannot hold them. */
  #unwritten?: Players;

  constructor(address: string, pageOrigin: string, getStore: () => Store) {
    this.#address = address;
    this.#pageOrigin = pageOrigin;
    this.#getStore = getStore;
  }

  get #key(): string {
    return FORMAT_2 + tableKey(this.#address);
  }

  read(): Players {
    if (this.#unwritten) return this.#unwritten;
    const store = this.#getStore();
    const text = store.read(this.#key);
    if (text !== null) return fromFormat2(parseRecord(text));
    const oldKey = format1Key(store, this.#address);
    if (oldKey) return fromFormat1(parseRecord(store.read(oldKey)));
    const wasDailyPage =
      this.#address.startsWith(`${this.#pageOrigin}/`) && this.#address.endsWith('/tables/daily');
    return wasDailyPage ? fromDailyPage(store) : NO_PLAYERS;
  }

  /** Stores nothing until somebody has joined, not even which account is signed in. */
  write(players: Players): void {
    if (!players.all.length) return;
    const isWritten = this.#getStore().write(this.#key, JSON.stringify(players));
    this.#unwritten = isWritten ? undefined : players;
  }
}
