import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as blocks from './cases/blocks.js';
import * as contests from './cases/contests.js';
import * as database from './cases/database.js';
import * as handbook from './cases/handbook.js';
import * as protocol from './cases/protocol.js';
import * as readers from './cases/readers.js';
import * as released from './cases/released.js';
import * as saving from './cases/saving.js';
import * as scripts from './cases/scripts.js';
import * as shortcodes from './cases/shortcodes.js';
import * as spellings from './cases/spellings.js';
import * as stories from './cases/stories.js';
import * as verifier from './cases/verifier.js';
import * as waysIn from './cases/ways-in.js';
import { newTab } from './people.js';
import { startWordPress } from './site.js';

/** Debian 12 has 6.1, the oldest that the plugin takes, and Debian 13 has 6.8. */
const SUITES = (process.env.SUITES ?? 'bookworm,trixie').split(',');

/** The groups are modules and not test files of their own, so that they can share one site. */
const GROUPS = {
  blocks,
  released,
  shortcodes,
  readers,
  scripts,
  handbook,
  waysIn,
  verifier,
  spellings,
  protocol,
  saving,
  contests,
  stories,
  database,
};
const CASES = (process.env.CASES?.split(',') ?? Object.keys(GROUPS)).flatMap((name) =>
  Object.entries(GROUPS[name].cases),
);

async function install(t, site) {
  const admin = await newTab(t, site, 'admin');
  await admin.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await admin.locator('#pluginzip').setInputFiles('dist/game-2048-wordpress.zip');
  await admin.getByRole('button', { name: 'Install Now' }).click();
  await admin.getByRole('link', { name: 'Activate Plugin' }).click();
  await admin.getByText('Plugin activated.').waitFor();
  assert.match(
    await admin.locator('tr.active').first().innerText(),
    /2048 Game.*Version \d+\.\d+\.\d+/s,
  );
}

for (const suite of SUITES) {
  test(`the plugin on the WordPress of Debian ${suite}`, async (t) => {
    const site = await startWordPress(t, suite, { folder: suite === 'bookworm' ? '' : '/blog' });
    t.diagnostic(`WordPress ${site.version}`);
    const [major, minor] = site.version.split('.').map(Number);
    assert.ok(suite === 'bookworm' ? major === 6 && minor === 1 : major > 6 || minor >= 8);

    await t.test('the zip installs as it is', (t) => install(t, site));
    for (const [name, run] of CASES) await t.test(name, (t) => run(t, site));
    await t.test('PHP logged nothing about the plugin', () => {
      const log = existsSync(site.log) ? readFileSync(site.log, 'utf8') : '';
      assert.doesNotMatch(log, /game-2048|Game2048|Fatal error|called <strong>incorrectly/);
    });
  });
}
