// This file imports none of the server's packages, so that `--help` works without them.
import { parseArgs } from 'node:util';
import type { Choice } from './bans.js';

export const USAGE = `Usage: game-2048-leaderboard [COMMAND]

With no command, it starts the server.

Commands:
  export TABLE              Prints all rows of a table as CSV, with their ids.
  remove TABLE ID           Removes a row, and keeps its player out of the table.
  remove TABLE --name NAME  Does that for every row with this name.
  removed TABLE             Lists the rows that were removed.
  allow TABLE ID            Lets the player of a removed row back in.
  allow TABLE --name NAME   Does that for every removed row with this name.
  backup FILE               Copies the database to FILE, and replaces an earlier copy.
  restore FILE              Puts a backup in place. Stop the server first.

Environment variables:
  DATABASE          The SQLite file, for the server and every command (scores.sqlite).
  TABLES            A JSON file that defines the tables.
  ORIGINS           The sites whose pages may use the tables.
  HOST, PORT        Where the server listens (127.0.0.1, 8001).
  PROXIES           How many reverse proxies stand in front (one, if it is on this machine).
  SENDS_PER_MINUTE  The rate limit for one IP address (300).
  READS_PER_MINUTE  The rate limit for one IP address (3000).`;

export type Command =
  | { name: 'serve' }
  | { name: 'backup'; file: string }
  | { name: 'restore'; file: string }
  | { name: 'export' | 'removed'; table: string }
  | { name: 'remove' | 'allow'; table: string; choice: Choice };

/** Gives null for `--help`, and throws the usage for arguments that are no command. */
export function readCommand(args: string[]): Command | null {
  const options = { name: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return null;
  const [name, subject, ...ids] = positionals;
  const choices: Choice[] = ids.map((id) => ({ id }));
  if (values.name !== undefined) choices.push({ name: values.name });

  if (!name && !choices.length) return { name: 'serve' };
  if (subject && !choices.length) {
    if (name === 'backup' || name === 'restore') return { name, file: subject };
    if (name === 'export' || name === 'removed') return { name, table: subject };
  }
  if (subject && choices.length === 1 && (name === 'remove' || name === 'allow')) {
    return { name, table: subject, choice: choices[0] };
  }
  const hasLooseWords = values.name !== undefined && ids.length > 0;
  const advice = 'Put quotes around a name that has spaces, as in --name "Rude Word".\n\n';
  throw new Error((hasLooseWords ? advice : '') + USAGE);
}
