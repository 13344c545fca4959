import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { toReplay } from '../../dist/esm/engine/index.js';
import { run } from '../package/consumer.js';
import { codeBlocks } from '../tooling/docs.js';
import { playOut } from '../tooling/games.js';
import { KEYS_THAT_SCORE, newProfile, part, play, read } from '../tooling/pages.js';
import { appSource, appWith, buildWithVite, install, startNext, visitComponent } from './apps.js';

const recipe = (heading) => codeBlocks('docs/frameworks.md', heading);
const REACT_RECIPES = {
  'Game.tsx': recipe('React')[0],
  'Scoreboard.tsx': recipe('Events as props')[0],
};

const outputShows = (page, text) =>
  page.locator('output', { hasText: new RegExp(`^${text}$`) }).waitFor();

async function assertShowsNewScore(page, earlier) {
  await play(page, ...KEYS_THAT_SCORE);
  const score = await read(page, 'score');
  assert.deepEqual(
    { seed: await read(page, 'seed'), hasScored: score > earlier },
    { seed: 'hello', hasScored: true },
  );
  await outputShows(page, score);
  return score;
}

/** Plays, reloads and plays on. The app has mounted once it shows the restored score, so the next score must come from an event. */
async function assertFollowsScore(page) {
  const score = await assertShowsNewScore(page, 0);
  await page.reload();
  await outputShows(page, score);
  return assertShowsNewScore(page, score);
}

/** Checks that an app's Showcase component passes every kind of prop, and hears both tags' events. */
async function assertShowcaseWorks(page) {
  const game = page.locator('game-2048');
  const viewer = page.locator('game-2048-viewer');
  // A label with a comma arrives whole only as an array, which shows that the framework has started.
  await page.waitForFunction(
    `document.querySelector('game-2048-viewer')?.labels?.[0] === 'Egg, boiled'`,
  );
  await game.getByText('Points').first().waitFor();
  assert.deepEqual(
    await game.evaluate(({ rows, columns, hints, undos, labels, className }) => {
      return { rows, columns, hints, undos, labels, className };
    }),
    { rows: 5, columns: 3, hints: Infinity, undos: 2, labels: ['Egg', 'Chick'], className: 'game' },
  );
  await page.getByText('No limit').click();
  assert.equal(await read(page, 'undos'), Infinity);
  await part(game, 'hint').click();
  await outputShows(page, 'hint 5 (up|right|down|left)');

  const replay = toReplay(playOut({ seed: 1 }, 9).game);
  await viewer.evaluate((element, text) => void (element.replay = text), replay);
  await part(viewer, 'back').click();
  await outputShows(page, 'seek 8');
}

function testRecipe(app, file) {
  test('the recipe follows the score, also of a restored game', async (t) => {
    await assertFollowsScore(await visitComponent(t, app, file));
  });

  test('the recipe follows the score when a server has rendered it', async (t) => {
    await assertFollowsScore(await visitComponent(t, app, file, { hydrated: true }));
  });
}

function testShowcase(app, file) {
  for (const hydrated of [false, true]) {
    test(`both tags take props and fire events${hydrated ? ', when hydrated' : ''}`, async (t) => {
      await assertShowcaseWorks(await visitComponent(t, app, file, { hydrated }));
    });
  }
}

const TYPES = 'its type checker accepts the recipe, and refuses each mistake';

describe('React 19', () => {
  const app = appWith('react', REACT_RECIPES);
  before(() => buildWithVite(app));

  test(TYPES, () => assert.equal(run('npx tsc', app), ''));
  testRecipe(app, 'Game.tsx');

  test('a handler as a prop follows the score, also of a restored game', async (t) => {
    await assertFollowsScore(await visitComponent(t, app, 'Scoreboard.tsx'));
  });

  test('both tags take props and fire events', async (t) => {
    await assertShowcaseWorks(await visitComponent(t, app, 'Showcase.tsx'));
  });
});

describe('React 18', () => {
  const shared = ['tsconfig.json', 'client.ts', 'server.ts', 'Mistakes.tsx'];
  const app = appWith('react-18', {
    ...Object.fromEntries(shared.map((file) => [file, appSource(`react/${file}`)])),
    'Game.tsx': REACT_RECIPES['Game.tsx'],
  });
  before(() => {
    install(app);
    buildWithVite(app);
  });

  test(TYPES, () => assert.equal(run('npx tsc', app), ''));
  testRecipe(app, 'Game.tsx');
});

describe('Next.js 15', () => {
  const [gamePage, scoreboardPage] = recipe('Next.js');
  const app = appWith('next', {
    'app/page.tsx': gamePage,
    'app/Game.tsx': REACT_RECIPES['Game.tsx'],
    'app/scoreboard/page.tsx': scoreboardPage,
    'app/scoreboard/Scoreboard.tsx': REACT_RECIPES['Scoreboard.tsx'],
    'app/Mistakes.tsx': appSource('react/Mistakes.tsx'),
  });
  let server;
  before(async () => (server = await startNext(app)));
  after(() => server?.stop());

  async function open(t, path, options) {
    const page = await (await newProfile(t, options)).newPage();
    await page.goto(server.url + path);
    return page;
  }

  test('loaded directly, the recipe follows the score, also of a restored game', async (t) => {
    await assertFollowsScore(await open(t, ''));
  });

  test('a handler as a prop follows the score when server rendering is off', async (t) => {
    const page = await open(t, 'scoreboard');
    await assertFollowsScore(page);
    assert.deepEqual(await read(page, 'labels'), ['Egg', 'Chick']);
  });

  test('reached by a link, each page shows the saved score and follows it', async (t) => {
    const page = await open(t, '');
    let score = await assertShowsNewScore(page, 0);
    for (const [link, labelCount] of [
      ['Scoreboard', 2],
      ['Home', 0],
    ]) {
      await page.getByRole('link', { name: link }).click();
      await page.waitForFunction(
        (count) => document.querySelector('game-2048')?.labels.length === count,
        labelCount,
      );
      await outputShows(page, score);
      score = await assertShowsNewScore(page, score);
    }
  });

  test("the server's page keeps the game's room free", async (t) => {
    const boxOf = (page) => page.locator('game-2048').boundingBox();
    const drawn = await open(t, '');
    await part(drawn, 'board').waitFor();
    const waiting = await open(t, '', { javaScriptEnabled: false });
    assert.deepEqual(await boxOf(waiting), await boxOf(drawn));
  });
});

describe('Vue', () => {
  const [component, config] = recipe('Vue');
  const app = appWith('vue', { 'Game.vue': component, 'vite.config.ts': config });
  before(() => buildWithVite(app));

  test(TYPES, () => assert.equal(run('npx vue-tsc', app), ''));
  testRecipe(app, 'Game.vue');
  testShowcase(app, 'Showcase.vue');
});

describe('Svelte', () => {
  const app = appWith('svelte', { 'Game.svelte': recipe('Svelte')[0] });
  before(() => buildWithVite(app));

  test(TYPES, () => {
    const report = run('npx svelte-check --fail-on-warnings --output machine', app);
    assert.match(report, /COMPLETED [1-9]\d* FILES 0 ERRORS 0 WARNINGS/);
  });
  testRecipe(app, 'Game.svelte');
  testShowcase(app, 'Showcase.svelte');
});
