#!/usr/bin/env node
// The entry of dist/leaderboard.js.

const PACKAGES = 'express@5 express-rate-limit@8 cors@2 libsql@0.5 csv-stringify@6';

try {
  // Imported late, so that a missing package can be named: they are none of the widget's.
  const { run } = await import('./commands.js');
  console.log(await run(process.argv.slice(2), process.env));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(
    code === 'ERR_MODULE_NOT_FOUND' ? `${message}\nRun: npm install ${PACKAGES}` : message,
  );
  process.exitCode = 1;
}
