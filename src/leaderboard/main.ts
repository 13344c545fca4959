#!/usr/bin/env node
// The entry point of dist/leaderboard.js.
import { readCommand, USAGE } from './command-line.js';

/** The optional peer dependencies in package.json. Someone who only embeds the game has none. */
const PACKAGES = 'express@5 express-rate-limit@8 cors@2 libsql@0.5 csv-stringify@6';

// The database and its backups may hold e-mail addresses, so only their owner may read new files.
process.umask(0o077);

try {
  const command = readCommand(process.argv.slice(2));
  if (command) {
    // The commands are imported late, so that a missing package can be explained.
    const { run } = await import('./commands.js');
    await run(command, process.env);
  } else {
    console.log(USAGE);
  }
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(
    code === 'ERR_MODULE_NOT_FOUND'
      ? `${message}\nThe server needs a few more packages. Run: npm install ${PACKAGES}`
      : message,
  );
  process.exitCode = 1;
}
