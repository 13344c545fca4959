// Runs a command that main.ts has read from the command line.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp, restore } from './backups.js';
import { allowPlayers, listRemoved, removeRows } from './bans.js';
import type { Command } from './command-line.js';
import { closeDatabase, openDatabase, type Database } from './database.js';
import { exportTable } from './export.js';
import { serve } from './serve.js';
import { databaseFile, readSettings } from './settings.js';

function tableName(database: Database, typed: string): string {
  const query = "SELECT board FROM boards UNION SELECT 'daily'";
  const names = database.prepare(query).pluck().all() as string[];
  if (names.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new Error(`There is no table "${typed}". The tables are: ${names.join(', ')}.`);
}

/** The table `daily` always exists, so an owner who means another one may name it by mistake. */
function warnIfEmpty(database: Database, table: string): void {
  const query =
    'SELECT board FROM boards WHERE EXISTS (SELECT 1 FROM scores WHERE board = boards.board)';
  const withRows = database.prepare(query).pluck().all() as string[];
  if (withRows.includes(table) || !withRows.length) return;
  console.warn(`The table "${table}" is empty. The tables with rows are: ${withRows.join(', ')}.`);
}

export async function run(command: Command, environment: NodeJS.ProcessEnv): Promise<void> {
  if (command.name === 'serve') return serve(readSettings(environment));
  const file = databaseFile(environment);
  if (command.name === 'restore') return console.log(restore(file, resolve(command.file)));
  // A mistyped DATABASE must not make an empty database.
  if (!existsSync(file))
    throw new Error(
      `There is no database at ${file}. Run this in the server's folder, or set DATABASE to the file's path.`,
    );
  if (command.name === 'backup') return console.log(backUp(file, resolve(command.file)));

  const database = openDatabase(file);
  const table = tableName(database, command.table);
  if (command.name === 'export' || command.name === 'remove') warnIfEmpty(database, table);
  if (command.name === 'export') await exportTable(database, table);
  if (command.name === 'removed') console.log(listRemoved(database, table));
  if (command.name === 'remove') console.log(removeRows(database, table, command.choice));
  if (command.name === 'allow') console.log(allowPlayers(database, table, command.choice));
  // This is not in a `finally`: a failed export leaves its query open, and closing would then throw
  // an error that hides the real one. SQLite also tidies up when the process ends.
  closeDatabase(database);
}
