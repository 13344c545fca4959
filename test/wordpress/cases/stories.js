// The stories of whole contests, which the Node server passes too. The owner uses the real editor and admin page.
import { stories } from '../../leaderboard/stories.js';
import { openEditor } from '../editor.js';
import { exportCsv, removePlayer } from '../owner.js';
import { newTab } from '../people.js';
import { control, tableAt } from '../tables.js';

const DEFAULT_LIMITS = { sends: null, reads: null };

async function publishContest(t, site, { seed, period = 'all', opens = '', closes = '', contact }) {
  control(site, DEFAULT_LIMITS);
  const owner = await newTab(t, site, 'editor');
  const editor = await openEditor(owner, site);
  const { field } = editor;
  await editor.title.fill('Contest');
  await editor.insert('2048');
  await editor.unfold('Score table', 'Size and rules');
  await field('Seed').fill(seed);
  await field('Period').selectOption(period);
  await field('First day').fill(opens);
  await field('Last day').fill(closes);
  await field('Ask for an e-mail address').setChecked(!!contact);
  const link = await editor.publish();
  const postId = await owner.evaluate(`wp.data.select('core/editor').getCurrentPostId()`);
  const { id, address } = await tableAt(link);

  async function change({ palette, heading, closes }) {
    await openEditor(owner, site, postId);
    await editor.select(0);
    await editor.unfold('Score table', 'Colors');
    await field('Skin').selectOption('Planets');
    await field('Palette').fill(palette);
    await field('Heading').fill(heading);
    await field('Last day').fill(closes);
    await editor.update();
  }

  return {
    link,
    address,
    change,
    setTime: (time) => control(site, { time, ...DEFAULT_LIMITS }),
    remove: (name) => removePlayer(owner, site, id, name),
    csv: () => exportCsv(owner, site, id),
  };
}

const hostOn = (site) => ({
  newPage: (t, options) => newTab(t, site, null, options),
  contest: (t, settings) => publishContest(t, site, settings),
});

export const cases = Object.fromEntries(
  Object.entries(stories).map(([name, run]) => [name, (t, site) => run(t, hostOn(site))]),
);
