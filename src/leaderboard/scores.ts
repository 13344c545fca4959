import { createHash } from 'node:crypto';
import { inTransaction, type Database } from './database.js';
import { periodOf } from './days.js';
import type { Details, Entry } from './entry.js';
import { changesBetween, kindOf } from './kind.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

const PERIOD = 'board = :board AND day = :day';
const PLAYER = `${PERIOD} AND player = :player`;
/** No query here reads `email`, so no answer can contain it. */
const ROWS = 'SELECT id, day, player, name, score, arrival, moves, replay FROM scores';
const QUERIES = {
  // A page takes two queries, so that each jumps straight to its place in the index.
  tiedAfter: `${ROWS} WHERE ${PERIOD} AND score = :score AND arrival > :arrival ORDER BY arrival LIMIT :count`,
  below: `${ROWS} WHERE ${PERIOD} AND score < :score ORDER BY score DESC, arrival LIMIT :count`,
  ofPlayer: `${ROWS} WHERE ${PLAYER}`,
  withId: `${ROWS} WHERE id = :id AND board = :board`,
  saveGame: `
    INSERT INTO scores (board, day, player, game, name, score, moves, time, won, finished, replay, arrival)
    VALUES (:board, :day, :player, :game, :name, :score, :moves, :time, :won, :finished, :replay,
      (SELECT coalesce(max(arrival), 0) + 1 FROM scores WHERE ${PERIOD} AND score = :score))
    ON CONFLICT DO UPDATE SET (game, score, moves, time, won, finished, replay, arrival) =
      (:game, :score, :moves, :time, :won, :finished, :replay, excluded.arrival)`,
  saveDetails: `
    UPDATE scores SET name = coalesce(:name, name), email = coalesce(:email, email) WHERE ${PLAYER}`,
  delete: `DELETE FROM scores WHERE ${PLAYER}`,
  ban: 'SELECT 1 FROM removed WHERE board = :board AND player = :player AND (lasting OR day = :day)',
  liftBan: `DELETE FROM removed WHERE ${PLAYER}`,
  ownSending: 'SELECT day FROM games WHERE board = :board AND game = :game AND player = :player',
  anySending: 'SELECT day, player FROM games WHERE board = :board AND game = :game LIMIT 1',
  noteSending: `
    INSERT INTO games VALUES (:board, :game, :day, :player) ON CONFLICT DO UPDATE SET day = :day`,
  // schema.ts explains the tallies. CROSS JOIN makes SQLite look them up shift by shift.
  above: `
    SELECT total(players) AS count FROM shifts CROSS JOIN tallies USING (shift)
    WHERE ${PERIOD} AND bucket > CAST(:score AS INTEGER) >> shift
    AND bucket <= (CAST(:score AS INTEGER) >> shift) | iif(shift = 20, 1 << 40, 15)`,
  all: `SELECT total(players) AS count FROM tallies WHERE ${PERIOD} AND shift = 20`,
  kind: 'SELECT kind FROM boards WHERE board = :board AND board IN (SELECT board FROM scores)',
  setKind: 'INSERT OR REPLACE INTO boards VALUES (:board, :kind)',
  anyRow: 'SELECT id FROM scores LIMIT 1',
};

type Query = keyof typeof QUERIES;
/** One period of one table, as the database names it. */
type PeriodKey = { board: string; day: string };
type PlayerKey = PeriodKey & { player: string };

/** Where a row stands in the order of its period. */
export interface Place {
  score: number;
  arrival: number;
}

interface StoredRow extends Place {
  id: number;
  day: string;
  player: string;
  name: string;
  moves: number;
  replay: string;
}

export interface RankedRow extends StoredRow {
  rank: number;
  isYou: boolean;
}

const ABOVE_ALL: Place = { score: Number.MAX_SAFE_INTEGER, arrival: 0 };

const hash = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** The database never sees a token, only its hash. Without a token, the key matches no player. */
const keyOf = (table: Table, day: string, token: string | null): PlayerKey => ({
  board: table.name,
  day: periodOf(table, day).first ?? 'all',
  player: token ? hash(token) : '',
});

/** Each player's best game of each period of each table. */
export class Scores {
  readonly #database: Database;
  readonly #statements;

  constructor(database: Database) {
    this.#database = database;
    const prepared = Object.entries(QUERIES).map(
      ([name, sql]) => [name, database.prepare(sql)] as const,
    );
    this.#statements = new Map(prepared);
  }

  /** Throws if the table has rows of other rules, another seed or another period. */
  declare(table: Table): void {
    const board = table.name;
    const kind = kindOf(table);
    const [earlier] = this.#read<{ kind: string }>('kind', { board });
    if (!earlier)
      return inTransaction(this.#database, () => this.#write('setKind', { board, kind }));
    if (earlier.kind === kind) return;
    throw new Error(
      `The table "${board}" already has scores, but TABLES has changed ${changesBetween(earlier.kind, kind)}. Give the table a new name, or change that back.`,
    );
  }

  /** Throws if the database does not answer. */
  check(): void {
    this.#read('anyRow', {});
  }

  /**
   * Puts the entry's name and address into the player's row, and its game if that is their best.
   * `closed` is the refusal for a game that the table does not take now. Returns the day that the
   * game counts for. It is safe to repeat.
   */
  record(table: Table, token: string, entry: Entry, closed: Refusal | null = null): string {
    const { name, email, score, moves, replay, won, finished } = entry;
    const key = keyOf(table, entry.day, token);
    const game = hash(replay);
    return inTransaction(this.#database, () => {
      this.#refuseRemoved(key);
      // A client repeats a game whose answer was lost, perhaps after the period has ended.
      // With a seed, though, the same moves in an open period can be a new game.
      const earlier = closed || table.seed === null ? this.#rowHolding(key, game, replay) : null;
      if (earlier) {
        this.#write('saveDetails', { ...key, day: earlier.day, name, email });
        return earlier.day === key.day ? entry.day : earlier.day;
      }
      if (closed) throw closed;
      if (score > (this.#rowOf(key)?.score ?? -1)) {
        if (table.seed === null) this.#refuseCopy(key, game, score);
        const time = new Date(Date.now()).toISOString();
        const outcome = { won: Number(won), finished: Number(finished) };
        this.#write('saveGame', { ...key, game, name, score, moves, replay, time, ...outcome });
      }
      this.#write('saveDetails', { ...key, name, email });
      // Without a seed, a game belongs to whoever sent it first.
      if (table.seed !== null || !this.#read('anySending', { ...key, game }).length) {
        this.#write('noteSending', { ...key, game });
      }
      return entry.day;
    });
  }

  changeDetails(table: Table, token: string, day: string, details: Details): void {
    const key = keyOf(table, day, token);
    inTransaction(this.#database, () => {
      this.#refuseRemoved(key);
      if (!this.#rowOf(key)) throw new Refusal(404, 'no-row', 'You have no row in this period.');
      this.#write('saveDetails', { ...key, ...details });
    });
  }

  /** Deletes a row at its own player's wish. They may come back. */
  withdraw(table: Table, token: string, day: string): void {
    const key = keyOf(table, day, token);
    inTransaction(this.#database, () => {
      if (!this.#rowOf(key)) return;
      this.#write('delete', key);
      // The `row_deleted` trigger bans the row's player. This deletion is not the owner's, so lift the ban.
      this.#write('liftBan', key);
    });
  }

  /** A page of the period that holds a day, and the asker's row wherever it stands. */
  standings(
    table: Table,
    day: string,
    token: string | null,
    { after, count }: { after: Place | null; count: number },
  ): { players: number; rows: RankedRow[]; you: RankedRow | null; isRemoved: boolean } {
    const key = keyOf(table, day, token);
    const from = { ...key, ...(after ?? ABOVE_ALL) };
    const tied = this.#read<StoredRow>('tiedAfter', { ...from, count });
    const below = this.#read<StoredRow>('below', { ...from, count: count - tied.length });
    // The tied rows share one rank. The ranks of the others follow from that of the first.
    const [tiedRank, firstRank] = [tied, below].map(([row]) => row && this.#rankOf(key, row.score));
    const ranked = (row: StoredRow, rank: number): RankedRow => ({
      ...row,
      rank,
      isYou: row.player === key.player,
    });
    const own = this.#rowOf(key);
    return {
      players: this.#read<{ count: number }>('all', key)[0].count,
      rows: [
        ...tied.map((row) => ranked(row, tiedRank)),
        ...below.map((row) =>
          ranked(row, firstRank + below.findIndex(({ score }) => score === row.score)),
        ),
      ],
      you: own ? ranked(own, this.#rankOf(key, own.score)) : null,
      isRemoved: this.#isRemoved(key),
    };
  }

  row({ name: board }: Table, id: number, token: string | null): RankedRow | null {
    const [row] = this.#read<StoredRow>('withId', { board, id });
    if (!row) return null;
    const rank = this.#rankOf({ board, day: row.day }, row.score);
    return { ...row, rank, isYou: !!token && row.player === hash(token) };
  }

  #isRemoved(key: PlayerKey): boolean {
    return this.#read('ban', key).length > 0;
  }

  #refuseRemoved(key: PlayerKey): void {
    if (!this.#isRemoved(key)) return;
    throw new Refusal(403, 'removed', "The table's owner has removed you from this table.");
  }

  #refuseCopy(key: PlayerKey, game: string, score: number): void {
    const [first] = this.#read<PlayerKey>('anySending', { board: key.board, game });
    if (!first || (first.player === key.player && first.day === key.day)) return;
    const message =
      first.player === key.player
        ? 'This game has counted already, in an earlier period.'
        : `Another player has sent this very game, move for move. It has rank ${this.#rankOf({ ...key, day: first.day }, score)}.`;
    throw new Refusal(409, 'duplicate', message);
  }

  /** The player's row, of any period, that holds this game. */
  #rowHolding(key: PlayerKey, game: string, replay: string): StoredRow | null {
    const [sending] = this.#read<PeriodKey>('ownSending', { ...key, game });
    const row = sending && this.#rowOf({ ...key, day: sending.day });
    return row?.replay === replay ? row : null;
  }

  #rowOf(key: PlayerKey): StoredRow | undefined {
    return this.#read<StoredRow>('ofPlayer', key)[0];
  }

  /** Equal scores share a rank. */
  #rankOf({ board, day }: PeriodKey, score: number): number {
    return 1 + this.#read<{ count: number }>('above', { board, day, score })[0].count;
  }

  #read<Result>(query: Query, values: object): Result[] {
    return this.#statements.get(query)!.all(values) as Result[];
  }

  #write(query: Query, values: object): void {
    this.#statements.get(query)!.run(values);
  }
}
