// What the owner can do, also while the server runs.
import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { createLeaderboard } from './app.js';
import { openDatabase, type Database } from './database.js';
import { readSettings, type Settings } from './settings.js';

const USAGE = `Usage: game-2048-leaderboard [COMMAND]

  With no command, it starts the server.
  export TABLE              Prints all rows of a table as CSV, with their ids.
  remove TABLE ID           Removes a row, for good.
  remove TABLE --name NAME  Removes the rows of this name.
  backup FILE               Copies the database, and replaces an earlier copy.`;

async function serve(settings: Settings): Promise<string> {
  const server = createLeaderboard(settings);
  await once(server.listen(settings.port, '127.0.0.1'), 'listening').catch((cause: Error) => {
    throw new Error(`${cause.message}\nSet PORT to use another port.`, { cause });
  });
  const { port } = server.address() as AddressInfo;
  return `The leaderboard is at http://127.0.0.1:${port}/ (Ctrl+C stops it).
Its scores are kept in ${settings.database}.
Its tables are ${[...settings.tables.keys()].map((name) => `/tables/${name}`).join(', ')}.`;
}

/** A mistyped DATABASE must not make an empty one. */
function existing(file: string): string {
  if (existsSync(file)) return file;
  throw new Error(`There is no database at ${file}. Set DATABASE.`);
}

function tableName(database: Database, typed: string): string {
  const rows = database.prepare("SELECT board FROM boards UNION SELECT 'daily'").all();
  const names = (rows as { board: string }[]).map(({ board }) => board);
  if (names.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new Error(`There is no table "${typed}". The tables are: ${names.join(', ')}.`);
}

function exportTable(database: Database, table: string): string {
  const query = `
    SELECT id, day AS period, rank() OVER (PARTITION BY day ORDER BY score DESC) AS rank,
      name, score, moves, replay
    FROM scores WHERE board = :board ORDER BY day DESC, score DESC, id`;
  const rows = database.prepare(query).all({ board: tableName(database, table) });
  const columns = ['id', 'period', 'rank', 'name', 'score', 'moves', 'replay'];
  // Excel needs the mark to read UTF-8, and parts cells at a semicolon in much of Europe.
  const options = { header: true, columns, bom: true, escape_formulas: true, quoted_string: true };
  return stringify(rows, options).trimEnd();
}

function removeRows(
  database: Database,
  table: string,
  id = '',
  name: string | null = null,
): string {
  const query =
    'DELETE FROM scores WHERE board = :board AND (id = :id OR name = :name) RETURNING id, name';
  const values = { board: tableName(database, table), id, name: name?.trim().normalize() ?? null };
  const rows = database.prepare(query).all(values) as { id: number; name: string }[];
  if (!rows.length) throw new Error('There is no such row. The command "export" lists them.');
  return rows.map((row) => `Removed row ${row.id}, ${JSON.stringify(row.name)}.`).join('\n');
}

function backUp(source: string, typed: string): string {
  const file = resolve(typed);
  if (file === source) throw new Error('The backup needs another name than the database.');
  // A backup before an upgrade must stay readable for the older server.
  const database = openDatabase(source, { keepsFormat: true });
  // An earlier copy stays until the new one is whole.
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  database.prepare('VACUUM INTO :partial').run({ partial });
  renameSync(partial, file);
  return `The backup is in ${file}.`;
}

/** Gives what to print. */
export async function run(args: string[], environment: NodeJS.ProcessEnv): Promise<string> {
  const options = { name: { type: 'string' }, help: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, first, id] = positionals;
  if (values.help) return USAGE;
  const settings = readSettings(environment);
  if (!command) return serve(settings);
  const open = (): Database => openDatabase(existing(settings.database));
  if (command === 'export' && first) return exportTable(open(), first);
  if (command === 'backup' && first) return backUp(existing(settings.database), first);
  if (command === 'remove' && first && (id ?? values.name) !== undefined) {
    return removeRows(open(), first, id, values.name);
  }
  throw new Error(USAGE);
}
