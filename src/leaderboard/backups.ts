// The commands `backup` and `restore`.
import { chmodSync, chownSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  connect,
  copyDatabase,
  explaining,
  leaveWalMode,
  SIDE_FILES,
  unusedName,
  versionOf,
} from './database.js';

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((file) =>
    statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  return first === second || (!!a && a.dev === b?.dev && a.ino === b.ino);
}

function requireOtherFile(database: string, backup: string): void {
  if (['', ...SIDE_FILES].some((ending) => isSameFile(database + ending, backup))) {
    throw new Error('The backup needs another name than the database.');
  }
}

/** Stops a file that is empty, damaged or another program's from replacing a good one. */
function requireScores(file: string): void {
  const database = connect(file);
  try {
    if (!versionOf(database)) throw new Error('it is not a database of scores.');
    // Another program's database may have a `user_version` too. Then this statement throws.
    database.prepare('SELECT player, replay FROM scores');
    const [result] = database.prepare('PRAGMA integrity_check(1)').pluck().all() as string[];
    if (result !== 'ok') throw new Error(`it is damaged (${result}).`);
  } finally {
    database.close();
  }
}

/** The backup keeps the database's format, so that an older server can still read it. */
export function backUp(database: string, backup: string): string {
  requireOtherFile(database, backup);
  explaining(`Cannot back up ${database} to ${backup}`, () =>
    copyDatabase(database, backup, requireScores),
  );
  return `The backup is in ${backup}.`;
}

function isInUse(file: string): boolean {
  const database = connect(file);
  try {
    // In this mode SQLite asks for its lock before it reads, so a damaged file gives an answer too.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    return !leaveWalMode(database);
  } catch (error) {
    // Damage is the usual reason for a restore, and must not prevent it.
    if (/^SQLITE_(CORRUPT|NOTADB)/.test((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  } finally {
    database.close();
  }
}

/** A restore that is run by root must leave a file that the server's own user can write. */
function inheritAccess(copy: string, database: string): void {
  const exists = existsSync(database);
  const { uid, gid, mode } = statSync(exists ? database : dirname(database));
  if (exists) chmodSync(copy, mode);
  if (process.getuid?.() === 0) chownSync(copy, uid, gid);
}

export function restore(database: string, backup: string): string {
  if (!existsSync(backup)) throw new Error(`There is no backup at ${backup}.`);
  requireOtherFile(database, backup);
  const kept = unusedName(database, 'before-restore');
  explaining(`Cannot restore ${backup}`, () => {
    mkdirSync(dirname(database), { recursive: true });
    copyDatabase(backup, database, (copy) => {
      requireScores(copy);
      inheritAccess(copy, database);
      if (existsSync(database) && isInUse(database)) {
        throw new Error(`${database} is in use. Stop the server first.`);
      }
      // A journal may hold part of the old database, so it moves too. The `-shm` file holds no data.
      for (const ending of ['', '-wal', '-journal']) {
        if (existsSync(database + ending)) renameSync(database + ending, kept + ending);
      }
    });
  });
  const restored = `The database ${database} now holds the backup.
If you have removed a player since that backup, remove them again.`;
  return existsSync(kept) ? `${restored}\nThe database that it replaces is in ${kept}.` : restored;
}
