// The commands `remove`, `removed` and `allow`.
import { cleanName } from '../extras/scores/name.js';
import { inTransaction, type Database } from './database.js';

/** The owner picks rows by their id or by their name. */
export type Choice = { id: string } | { name: string };

interface ListedRow {
  id: number;
  day: string;
  player: string;
  name: string;
}

const COLUMNS = 'id, day, player, name';

const describe = ({ id, name, day }: ListedRow): string =>
  `row ${id}, ${JSON.stringify(name)}${day === 'all' ? '' : `, of ${day}`}`;

function find(
  database: Database,
  from: 'scores' | 'removed',
  board: string,
  choice: Choice,
): ListedRow[] {
  const select = (column: string, value: string): ListedRow[] =>
    database
      .prepare(
        `SELECT ${COLUMNS} FROM ${from} WHERE board = :board AND ${column} = :value ORDER BY day`,
      )
      .all({ board, value }) as ListedRow[];
  if ('id' in choice) return select('id', choice.id);
  const name = cleanName(choice.name);
  if (!name) throw new Error('The name is empty. For a row without a name, give its id.');
  // The CSV puts an apostrophe before a name that a spreadsheet would take for a formula.
  const bare = name.replace(/^'(?=[=+\-@＝＋－＠])/, '');
  const rows = [name, bare]
    .map((spelling) => select('name', spelling))
    .find(({ length }) => length);
  if (rows) return rows;

  // A name with other capitals may be another player's, so it is only suggested.
  const query = `SELECT DISTINCT name FROM ${from} WHERE board = :board`;
  const similar = (database.prepare(query).all({ board }) as { name: string }[])
    .filter((row) => row.name.toLowerCase() === bare.toLowerCase())
    .map((row) => JSON.stringify(row.name));
  if (!similar.length) return [];
  throw new Error(`No name has exactly these capitals. Did you mean ${similar.join(' or ')}?`);
}

/** Removes the chosen rows and their players' rows of later periods, and bans those players. */
export function removeRows(database: Database, board: string, choice: Choice): string {
  const remove = database.prepare(
    `DELETE FROM scores WHERE board = :board AND player = :player AND day >= :day RETURNING ${COLUMNS}`,
  );
  // The `row_deleted` trigger has put each deleted row into `removed`.
  const ban = database.prepare(
    'UPDATE removed SET lasting = 1 WHERE board = :board AND player = :player AND day >= :day',
  );
  const removed = inTransaction(database, () => {
    // A Map keeps the last value of a key, which is here each player's earliest period.
    const rows = find(database, 'scores', board, choice).reverse();
    const firstDays = new Map(rows.map(({ player, day }) => [player, day]));
    return [...firstDays].flatMap(([player, day]) => {
      const deleted = remove.all({ board, player, day }) as ListedRow[];
      ban.run({ board, player, day });
      return deleted;
    });
  });
  if (!removed.length)
    throw new Error(`The table "${board}" has no such row. The command "export" lists its rows.`);
  return removed.map((row) => `Removed ${describe(row)}.`).join('\n');
}

export function listRemoved(database: Database, board: string): string {
  const query = `SELECT ${COLUMNS} FROM removed WHERE board = :board ORDER BY day, id`;
  const rows = database.prepare(query).all({ board }) as ListedRow[];
  return rows.map(describe).join('\n') || 'Nobody has been removed from this table.';
}

/** Lifts every ban on the players of the chosen rows. The rows themselves do not come back. */
export function allowPlayers(database: Database, board: string, choice: Choice): string {
  const lift = database.prepare('DELETE FROM removed WHERE board = :board AND player = :player');
  const rows = inTransaction(database, () => {
    const found = find(database, 'removed', board, choice);
    for (const { player } of found) lift.run({ board, player });
    return found;
  });
  if (!rows.length) throw new Error('No such row was removed. The command "removed" lists them.');
  return rows.map((row) => `The player of ${describe(row)}, can send scores again.`).join('\n');
}
