import { createHash } from 'node:crypto';
import { Refusal } from './refusal.js';

const TOP_ROWS = 20;

const COLUMNS = 'id, name, score, moves, replay';
const QUERIES = {
  top: `SELECT ${COLUMNS} FROM scores WHERE day = :day ORDER BY score DESC, id LIMIT ${TOP_ROWS}`,
  ofPlayer: `SELECT ${COLUMNS} FROM scores WHERE day = :day AND player = :player`,
  isTaken: 'SELECT 1 FROM scores WHERE day = :day AND game = :game',
  insert: `
    INSERT INTO scores (day, player, game, name, score, moves, replay)
    VALUES (:day, :player, :game, :name, :score, :moves, :replay)`,
  rename: 'UPDATE scores SET name = :name WHERE id = :id',
  remove: 'DELETE FROM scores WHERE id = :id',
  // schema.sql explains the tallies. CROSS JOIN makes SQLite look them up shift by shift.
  above: `
    SELECT total(players) AS count FROM shifts CROSS JOIN tallies USING (shift)
    WHERE day = :day AND bucket > :score >> shift AND bucket <= (:score >> shift) | 15`,
  all: `
    SELECT total(players) AS count FROM tallies
    WHERE day = :day AND shift = (SELECT max(shift) FROM shifts)`,
};

const hash = (text) => createHash('sha256').update(text).digest('base64url');

/** Each player's best game of each day. It keeps no token, only a hash of it. */
export class Table {
  #database;
  #statements = new Map();

  constructor(database) {
    this.#database = database;
    for (const [name, sql] of Object.entries(QUERIES)) {
      this.#statements.set(name, database.prepare(sql));
    }
  }

  /** Gives the player's row this name, and this game if it is their best. Safe to repeat. */
  record(token, { day, name, score, moves, replay }) {
    const player = hash(token);
    const game = hash(replay);
    const write = () => {
      const [old] = this.#read('ofPlayer', { day, player });
      if (old && old.score >= score) {
        this.#write('rename', { id: old.id, name });
        return;
      }
      if (this.#read('isTaken', { day, game }).length) {
        const message = `Another player has sent this very game, move for move. It has rank ${this.#rankOf(day, score)}.`;
        throw new Refusal(409, 'duplicate', message);
      }
      if (old) this.#write('remove', { id: old.id });
      this.#write('insert', { day, player, game, name, score, moves, replay });
    };
    this.#database.transaction(write).immediate();
  }

  /** The top of a day's table, and the row of the token's player wherever it is. */
  standings(day, token) {
    const [own] = token ? this.#read('ofPlayer', { day, player: hash(token) }) : [];
    const rows = this.#read('top', { day });
    const rankInTop = (row) => 1 + rows.findIndex(({ score }) => score === row.score);
    const show = ({ id, ...row }, rank) => ({ rank, ...row, isYou: id === own?.id });
    return {
      day,
      players: this.#read('all', { day })[0].count,
      top: rows.map((row) => show(row, rankInTop(row))),
      you: own ? show(own, this.#rankOf(day, own.score)) : null,
    };
  }

  /** Equal scores share a rank. */
  #rankOf(day, score) {
    return 1 + this.#read('above', { day, score })[0].count;
  }

  #read(query, values) {
    return this.#statements.get(query).all(values);
  }

  #write(query, values) {
    this.#statements.get(query).run(values);
  }
}
