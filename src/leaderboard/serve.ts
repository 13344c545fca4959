import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { createLeaderboard } from './app.js';
import { closeDatabase, openDatabase } from './database.js';
import type { Settings } from './settings.js';

/** How long the requests under way get to finish when the server is told to stop. */
const GRACE_MILLISECONDS = 2000;

/** Gives the server's URL. */
async function listen(server: Server, { host, port }: Settings): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const advice = /EADDRINUSE|EACCES/.test(cause.code ?? '')
      ? 'Set PORT to use another port.'
      : 'Set HOST to an address of this machine, such as 127.0.0.1.';
    throw new Error(`${cause.message}\n${advice}`, { cause });
  });
  const bound = server.address() as AddressInfo;
  return `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}/`;
}

/** Runs the server until SIGINT or SIGTERM, and then leaves the database as one file. */
export async function serve(settings: Settings): Promise<void> {
  const database = openDatabase(settings.database);
  try {
    const server = createLeaderboard(database, settings);
    // The listeners stay, because npm passes on a Ctrl+C that the server has also got itself.
    const signalled = new Promise((resolve) =>
      process.on('SIGINT', resolve).on('SIGTERM', resolve),
    );
    console.log(`The leaderboard is at ${await listen(server, settings)} (Ctrl+C stops it).
Its scores are kept in ${settings.database}.
Its tables are ${[...settings.tables.keys()].map((name) => `/tables/${name}`).join(', ')}.`);
    await signalled;
    setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS).unref();
    await once(server.close(), 'close');
  } finally {
    closeDatabase(database);
  }
}
