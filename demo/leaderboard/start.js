import { once } from 'node:events';
import { createLeaderboard } from './server/app.js';
import { readSettings } from './server/settings.js';

try {
  const settings = readSettings(process.env);
  const server = createLeaderboard(settings);
  await once(server.listen(settings.port, '127.0.0.1'), 'listening');
  console.log(
    `The leaderboard is at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops it).`,
  );
  console.log(`Its scores are kept in ${settings.database}.`);
} catch (error) {
  console.error(error.message);
  if (error.syscall === 'listen') console.error('Set PORT to use another port.');
  process.exitCode = 1;
}
