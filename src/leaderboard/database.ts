import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import { FROM_VERSION_1, SCHEMA, VERSION } from './schema.js';

export type Database = Libsql.Database;

/** How long to wait while another program, such as sqlite3, writes to the file. */
const BUSY_MILLISECONDS = 1000;

/** Not libsql's `transaction`, which reports its failed rollback in place of a full disk. */
export function inTransaction<Result>(database: Database, write: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = write();
    database.exec('COMMIT');
    return result;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

function versionOf(database: Database): number {
  const [row] = database.prepare('PRAGMA user_version').all() as { user_version: number }[];
  const hasScores = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'scores'").all();
  return row.user_version || hasScores.length;
}

function migrate(database: Database): void {
  const version = versionOf(database);
  if (version > VERSION)
    throw new Error(`it is of format ${version}; this server reads ${VERSION}.`);
  if (version < VERSION) database.exec(version ? FROM_VERSION_1 : SCHEMA);
  database.exec(`PRAGMA user_version = ${VERSION}`);
}

/** Opens the SQLite file, and makes it and its folder if need be. */
export function openDatabase(file: string, { keepsFormat = false } = {}): Database {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const database = new Libsql(file);
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    database.exec('PRAGMA journal_mode = WAL');
    // A score is on the disk before it is acknowledged.
    database.exec('PRAGMA synchronous = FULL');
    if (!keepsFormat && versionOf(database) !== VERSION) {
      inTransaction(database, () => migrate(database));
    }
    return database;
  } catch (cause) {
    throw new Error(`Cannot open the database ${file}: ${(cause as Error).message}`, { cause });
  }
}
