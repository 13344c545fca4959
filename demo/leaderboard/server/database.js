import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';

const SCHEMA = readFileSync(new URL('schema.sql', import.meta.url), 'utf8');

/** How long to wait while another program, such as sqlite3, writes to the file. */
const BUSY_MILLISECONDS = 1000;

/** Opens the SQLite file, and makes it and its folder if need be. */
export function openDatabase(file) {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const database = new Database(file);
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    database.exec('PRAGMA journal_mode = WAL');
    // A score is on the disk before it is acknowledged.
    database.exec('PRAGMA synchronous = FULL');
    database.exec(SCHEMA);
    return database;
  } catch (cause) {
    throw new Error(`Cannot open the database ${file}: ${cause.message}`, { cause });
  }
}
