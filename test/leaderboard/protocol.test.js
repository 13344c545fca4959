import { test } from 'node:test';
import { leaderboardFor } from '../tooling/leaderboard.js';
import { cases } from './protocol.js';

async function open(t, settings, { sends = 1000, reads = 1000 } = {}) {
  const server = await leaderboardFor(t, {
    tables: { contest: settings },
    SENDS_PER_MINUTE: `${sends ?? ''}`,
    READS_PER_MINUTE: `${reads ?? ''}`,
  });
  return {
    ...server.table('contest'),
    kill: server.kill,
    restart: server.restart,
    setTime: (time) => server.restart({ time }),
    change: (dates) => server.restart({ tables: { contest: { ...settings, ...dates } } }),
    remove: (name) => server.command('remove', 'contest', '--name', name),
    allow: (name) => server.command('allow', 'contest', '--name', name),
    emails: () =>
      server.command('export', 'contest').stdout.match(/(?<=,")[^"]+@[^"]+(?="$)/gm) ?? [],
  };
}

for (const [name, run] of Object.entries(cases)) test(name, (t) => run(t, open));
