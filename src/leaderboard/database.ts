// Opens, writes, copies and closes the SQLite file, so that the one file always holds every score.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, format, parse } from 'node:path';
import Libsql from 'libsql';
import { migrate } from './migration.js';
import { VERSION } from './schema.js';

export type Database = Libsql.Database;

/** How long to wait while another program, such as sqlite3, writes to the file. */
const BUSY_MILLISECONDS = 1000;

/** The endings of the files that SQLite keeps beside a database. Each only fits its own database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

/** Runs a task, and puts `failure` in front of the message of any error. */
export function explaining<Result>(failure: string, task: () => Result): Result {
  try {
    return task();
  } catch (cause) {
    throw new Error(`${failure}: ${(cause as Error).message}`, { cause });
  }
}

/** Opens a file as it is, in whatever format. */
export function connect(file: string): Database {
  const database = new Libsql(file);
  database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
  return database;
}

/**
 * Moves what was committed from the `-wal` file into the database itself. The database file is then
 * complete even if the server is killed. If an export or a backup is reading, this does not wait,
 * and a later checkpoint moves the rest.
 */
function checkpoint(database: Database): void {
  database.exec('PRAGMA busy_timeout = 0');
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } finally {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
  }
}

/** libsql's own `transaction` hides a full disk behind the error of its failed rollback. */
export function inTransaction<Result>(database: Database, write: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = write();
    database.exec('COMMIT');
    checkpoint(database);
    return result;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

/**
 * Leaves WAL mode, which deletes the side files. SQLite refuses that while any other process has the
 * database open, and the result is then false.
 */
export function leaveWalMode(database: Database): boolean {
  try {
    database.exec('PRAGMA journal_mode = DELETE');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/** The last process to close the database leaves it as a single file. */
export function closeDatabase(database: Database): void {
  if (!leaveWalMode(database)) checkpoint(database);
  database.close();
}

/** The database's format, or 0 if it has no scores table. Throws if the format is too new. */
export function versionOf(database: Database): number {
  const [row] = database.prepare('PRAGMA user_version').all() as { user_version: number }[];
  const tables = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'scores'").all();
  // Format 1 did not set `user_version`.
  const version = row.user_version || tables.length;
  if (version <= VERSION) return version;
  throw new Error(`it has format ${version}, and this server only reads formats up to ${VERSION}.`);
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Copies the database at `source` to `target`. The copy is made under another name first, so a
 * failure leaves `target` as it was. `beforeReplacing` gets the finished copy, and may throw.
 */
export function copyDatabase(
  source: string,
  target: string,
  beforeReplacing?: (copy: string) => void,
): void {
  const partial = `${target}.partial`;
  const remove = (file: string, endings: string[]): void =>
    endings.forEach((ending) => rmSync(file + ending, { force: true }));
  // libsql does not close a connection that has prepared a statement, so this one prepares none.
  const database = connect(source);
  try {
    remove(partial, ['', ...SIDE_FILES]);
    closeSync(openSync(partial, 'wx', 0o600));
    database.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    // The copy holds e-mail addresses, so it must be no easier to read than the original.
    chmodSync(partial, statSync(source).mode | 0o600);
    flush(partial);
    beforeReplacing?.(partial);
    remove(target, SIDE_FILES);
    renameSync(partial, target);
  } finally {
    database.close();
    remove(partial, ['', ...SIDE_FILES]);
  }
}

/** A name beside `file` that is not taken, such as `scores.LABEL.sqlite` or `scores.LABEL-2.sqlite`. */
export function unusedName(file: string, label: string): string {
  const { dir, name, ext } = parse(file);
  for (let count = 1; ; count++) {
    const candidate = format({ dir, name: `${name}.${label}${count > 1 ? `-${count}` : ''}`, ext });
    if (!existsSync(candidate)) return candidate;
  }
}

function convert(database: Database, file: string, version: number): void {
  if (!leaveWalMode(database)) {
    throw new Error(`it has format ${version}, and is in use. Stop the older server first.`);
  }
  const copy = unusedName(file, `format-${version}`);
  explaining('it must be copied before it is converted', () => copyDatabase(file, copy));
  inTransaction(database, () => migrate(database, version));
  console.warn(
    `The database now has format ${VERSION}. A copy in format ${version} is in ${copy}.`,
  );
}

/** Opens the SQLite file in today's format. Makes the file and its folder if they do not exist. */
export function openDatabase(file: string): Database {
  return explaining(`Cannot open the database ${file}`, () => {
    mkdirSync(dirname(file), { recursive: true });
    const database = connect(file);
    // A score is on the disk before it is acknowledged.
    database.exec('PRAGMA synchronous = FULL');
    // A deleted e-mail address is overwritten in the file.
    database.exec('PRAGMA secure_delete = ON');
    const version = versionOf(database);
    if (version === 0) inTransaction(database, () => migrate(database, version));
    else if (version < VERSION) convert(database, file, version);
    // In WAL mode a long export or backup does not hold up the players.
    database.exec('PRAGMA journal_mode = WAL');
    // The first read takes the lock by which other processes see that the database is in use.
    database.exec('SELECT 1 FROM boards');
    return database;
  });
}
