// The command `export`. It streams the rows, so its memory does not grow with the table.
import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Database } from './database.js';

const COLUMNS = 'id period rank name score moves replay time won finished email'.split(' ');

/** The index `best_first` has this order, so SQLite sorts nothing. */
const QUERY = `
  SELECT id, day AS period, name, score, moves, replay, time, email,
    iif(won, 'yes', 'no') AS won, iif(finished, 'yes', 'no') AS finished
  FROM scores WHERE board = :board ORDER BY day DESC, score DESC, arrival`;

interface CsvRow {
  period: string;
  score: number;
  rank: number;
}

/** Gives each row its rank in its period. Equal scores share a rank. */
function* ranked(rows: Iterable<CsvRow>): Generator<CsvRow> {
  let previous: CsvRow | undefined;
  let place = 0;
  for (const row of rows) {
    place = row.period === previous?.period ? place + 1 : 1;
    row.rank = place > 1 && row.score === previous?.score ? previous.rank : place;
    yield row;
    previous = row;
  }
}

/** When `process.stdout` is a file, it ignores a write that a full disk has cut short. */
const standardOutput = (): Writable =>
  fstatSync(1).isFile() ? createWriteStream('', { fd: 1, autoClose: false }) : process.stdout;

export async function exportTable(database: Database, board: string): Promise<void> {
  const rows = database.prepare(QUERY).iterate({ board }) as Iterable<CsvRow>;
  const csv = stringify({
    header: true,
    columns: COLUMNS,
    // Excel needs the byte order mark to read UTF-8.
    bom: true,
    escape_formulas: true,
    // In much of Europe, Excel would split an unquoted name at a semicolon.
    quoted_string: true,
  });
  await pipeline(ranked(rows), csv, standardOutput()).catch((cause: Error) => {
    throw new Error(`The export is incomplete: ${cause.message}`, { cause });
  });
}
