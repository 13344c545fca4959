import { createHash } from 'node:crypto';
import { encodeRules } from '../engine/replay.js';
import type { Row, Standings } from '../extras/scores/protocol.js';
import { inTransaction, type Database } from './database.js';
import { periodOf } from './days.js';
import type { Entry } from './entry.js';
import { Refusal } from './refusal.js';
import type { Table } from './tables.js';

const TOP_ROWS = 20;

const PERIOD = 'board = :board AND day = :day';
const PLAYER = `${PERIOD} AND player = :player`;
const ROWS = 'SELECT id, name, score, moves, replay FROM scores';
const QUERIES = {
  top: `${ROWS} WHERE ${PERIOD} ORDER BY score DESC, id LIMIT ${TOP_ROWS}`,
  ofPlayer: `${ROWS} WHERE ${PLAYER}`,
  insert: `
    INSERT INTO scores (board, day, player, game, name, score, moves, replay)
    VALUES (:board, :day, :player, :game, :name, :score, :moves, :replay)`,
  rename: `UPDATE scores SET name = :name WHERE ${PLAYER}`,
  delete: `DELETE FROM scores WHERE ${PLAYER}`,
  wasRemoved: `SELECT 1 FROM removed WHERE ${PLAYER}`,
  forgetRemoval: `DELETE FROM removed WHERE ${PLAYER}`,
  firstArrival: 'SELECT day, player FROM games WHERE board = :board AND game = :game',
  noteArrival: 'INSERT OR IGNORE INTO games VALUES (:board, :game, :day, :player)',
  // schema.ts explains the tallies. CROSS JOIN makes SQLite look them up shift by shift.
  above: `
    SELECT total(players) AS count FROM shifts CROSS JOIN tallies USING (shift)
    WHERE ${PERIOD} AND bucket > CAST(:score AS INTEGER) >> shift
    AND bucket <= (CAST(:score AS INTEGER) >> shift) | iif(shift = 20, 1 << 40, 15)`,
  all: `SELECT total(players) AS count FROM tallies WHERE ${PERIOD} AND shift = 20`,
  kind: 'SELECT kind FROM boards WHERE board = :board AND board IN (SELECT board FROM scores)',
  setKind: 'INSERT OR REPLACE INTO boards VALUES (:board, :kind)',
};

type Query = keyof typeof QUERIES;
type StoredRow = Omit<Row, 'rank' | 'isYou'> & { id: number };
/** One period of one table, as the database names it. */
type PeriodKey = { board: string; day: string };
type PlayerKey = PeriodKey & { player: string };

const hash = (text: string): string => createHash('sha256').update(text).digest('base64url');

const keyOf = (table: Table, day: string): PeriodKey => ({
  board: table.name,
  day: periodOf(table, day).first ?? 'all',
});

/** Each player's best game of each period of each table. It keeps no token, only a hash of it. */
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
  declare({ name: board, rules, seed, period }: Table): void {
    const kind = JSON.stringify({ rules: encodeRules(rules), seed, period });
    const [earlier] = this.#read<{ kind: string }>('kind', { board });
    if (!earlier) return this.#write('setKind', { board, kind });
    if (earlier.kind === kind) return;
    throw new Error(
      `The table "${board}" has scores of ${earlier.kind}, and is now ${kind}. Give it a new name.`,
    );
  }

  /**
   * Gives the player's row this name, and this game if it is their best. Safe to repeat. `closed`
   * stops a game, but not a new name for one that has its row. Gives the day that it counts for.
   */
  record(table: Table, token: string, entry: Entry, closed: Refusal | null = null): string {
    const { name, score, moves, replay } = entry;
    const key = { ...keyOf(table, entry.day), player: hash(token) };
    const game = hash(replay);
    return inTransaction(this.#database, () => {
      const [first] = this.#read<PlayerKey>('firstArrival', { board: key.board, game });
      const firstKey = { ...key, day: first?.day };
      if (first && this.#rowOf(firstKey)?.replay === replay) {
        this.#write('rename', { ...firstKey, name });
        return first.day === key.day ? entry.day : first.day;
      }
      if (closed) throw closed;
      if (this.#read('wasRemoved', key).length) {
        throw new Refusal(403, 'removed', "The table's owner has removed your row.");
      }
      const old = this.#rowOf(key);
      if (old && old.score >= score) {
        this.#write('rename', { ...key, name });
        this.#write('noteArrival', { ...key, game });
      } else {
        this.#refuseCopy(key, first, score);
        this.#delete(key);
        this.#write('insert', { ...key, game, name, score, moves, replay });
      }
      return entry.day;
    });
  }

  /** For a player who takes their own row out. They may come back. */
  withdraw(table: Table, token: string, day: string): void {
    inTransaction(this.#database, () =>
      this.#delete({ ...keyOf(table, day), player: hash(token) }),
    );
  }

  /** The top of the period that holds a day, and the row of the token's player wherever it is. */
  standings(table: Table, day: string, token: string | null): Standings {
    const key = keyOf(table, day);
    const own = token ? this.#rowOf({ ...key, player: hash(token) }) : undefined;
    const rows = this.#read<StoredRow>('top', key);
    const rankInTop = (row: StoredRow): number =>
      1 + rows.findIndex(({ score }) => score === row.score);
    const show = ({ id, ...row }: StoredRow, rank: number): Row => ({
      rank,
      ...row,
      isYou: id === own?.id,
    });
    return {
      players: this.#read<{ count: number }>('all', key)[0].count,
      top: rows.map((row) => show(row, rankInTop(row))),
      you: own ? show(own, this.#rankOf(key, own.score)) : null,
    };
  }

  #refuseCopy(key: PlayerKey, first: PlayerKey | undefined, score: number): void {
    if (!first || (first.player === key.player && first.day === key.day)) return;
    const message =
      first.player === key.player
        ? 'This game has counted already, in an earlier period.'
        : `Another player has sent this very game, move for move. It has rank ${this.#rankOf({ ...key, day: first.day }, score)}.`;
    throw new Refusal(409, 'duplicate', message);
  }

  #rowOf(key: PlayerKey): StoredRow | undefined {
    return this.#read<StoredRow>('ofPlayer', key)[0];
  }

  /** The database takes any deleted row for one that the owner has removed. */
  #delete(key: PlayerKey): void {
    if (!this.#rowOf(key)) return;
    this.#write('delete', key);
    this.#write('forgetRemoval', key);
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
