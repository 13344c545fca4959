import { createLeaderboard } from './server.js';

const server = createLeaderboard().listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  console.log(`The example leaderboard is at http://127.0.0.1:${server.address().port}/`);
  console.log('Its table is in memory, and is gone when you stop it with Ctrl+C.');
});
server.on('error', (error) => {
  console.error(`${error.message}. Set PORT to use another port.`);
  process.exitCode = 1;
});
