// Runs the stories of whole contests on the Node server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaderboardFor } from '../tooling/leaderboard.js';
import { BUILT_FULL, FULL_SCRIPT, newProfile } from '../tooling/pages.js';
import { freePort } from '../tooling/ports.js';
import { serve } from '../tooling/serve.js';
import { stopAfterPages } from '../tooling/teardown.js';
import { stories } from './stories.js';

const host = {
  newPage: async (t, options) => (await newProfile(t, options)).newPage(),

  async contest(t, settings) {
    const port = await freePort();
    const ORIGINS = `http://127.0.0.1:${port}`;
    const server = await leaderboardFor(t, { tables: { contest: settings }, ORIGINS });
    const { address } = server.table('contest');
    const pageWith = (look) => `<!doctype html>
      <meta name="viewport" content="width=device-width">${FULL_SCRIPT}
      <game-2048 seed="${settings.seed}" ${look}></game-2048>
      <game-2048-scores src="${address}"></game-2048-scores>`;
    const files = { '/': pageWith(''), '/game-2048-full.js': BUILT_FULL };
    const { url, close } = await serve(files, { port });
    stopAfterPages(t, close);

    function command(...words) {
      const { status, stdout, stderr } = server.command(...words);
      assert.equal(status, 0, stderr);
      return stdout;
    }

    return {
      link: url,
      address,
      change({ palette, heading, closes }) {
        files['/'] = pageWith(`palette="${palette}" heading="${heading}"`);
        return server.restart({ tables: { contest: { ...settings, closes } } });
      },
      setTime: (time) => server.restart({ time }),
      remove: (name) => command('remove', 'contest', '--name', name),
      csv: () => command('export', 'contest'),
    };
  },
};

for (const [title, story] of Object.entries(stories)) test(title, (t) => story(t, host));
