// The blocks, as an Author uses them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, toReplay } from '../../../dist/esm/engine/index.js';
import { AWKWARD_SEED, playOut } from '../../tooling/games.js';
import { KEYS_THAT_SCORE, part, play, read } from '../../tooling/pages.js';
import { openEditor } from '../editor.js';
import { addPhotograph, PNG, putPicture } from '../media.js';
import { attributesOf, newTab, publish } from '../people.js';

const TILES_PANEL = 'Words and pictures on the tiles';
const HEADING = `Tom's "<b>cakes</b>" & [game-2048] \\`;
const LABELS = '“Salt, pepper”, <3, "a, b", Tom’s, 🧁';
const STRINGS = { win: '<i>"Baked"</i> & \\ done', score: 'Crumbs' };

const colorOf = (locator) => locator.evaluate((box) => getComputedStyle(box).backgroundColor);

/** Takes a color of the theme's palette. */
async function pickColor(page, { sidebar }, name) {
  const toggle = sidebar.getByRole('button', { name });
  await toggle.click();
  await page.getByLabel(/^(Color: )?(Primary|Accent 1)$/).click();
  await toggle.click();
}

export const cases = {
  async 'an Author adds the block, sees it and publishes it; a reader plays, and the page hears score'(
    t,
    site,
  ) {
    const author = await newTab(t, site, 'author');
    const editor = await openEditor(author, site);
    const { canvas, field, sidebar } = editor;
    await editor.title.fill('A game');
    await editor.insert('2048');
    await field('Heading').waitFor();
    assert.equal(await field('Seed').count(), 0, 'the rest is folded away');
    await editor.unfold('Size and rules');
    const [rows, columns] = ['Rows', 'Columns'].map((name) =>
      sidebar.getByRole('spinbutton', { name }),
    );

    await t.test(
      'a goal that does not fit the board is flagged, and one that does is offered',
      async () => {
        const warning = canvas.locator('.wp-block-game-2048-game .is-warning');
        assert.equal(await warning.count(), 0);
        await rows.fill('3');
        await columns.fill('3');
        assert.match(await warning.innerText(), /Nobody can make 2048 .* more than 1024/);
        await field('Winning tile').selectOption('1024');
        assert.match(await warning.innerText(), /Few players will ever make 1024/);
        await warning.getByRole('button', { name: 'Win at 256' }).click();
        await warning.waitFor({ state: 'detached' });
        assert.equal(await read(canvas, 'goal'), 256);
      },
    );

    await t.test('it offers every language, by its own name', async () => {
      const names = await field('Language').locator('option').allInnerTexts();
      assert.equal(new Set(names).size, 1 + 3 + readdirSync('src/extras/locales').length);
      for (const name of ['As the site', 'Français', '日本語', '简体中文', '繁體中文', 'العربية']) {
        assert.ok(names.includes(name), name);
      }
      await field('Language').selectOption({ label: 'Deutsch' });
      await part(canvas, 'new-game').getByText('Neues Spiel').waitFor();
    });

    await editor.insert('2048');
    await editor.unfold('Size and rules');
    await field('Seed').fill(AWKWARD_SEED);
    await field('Sound').check();
    await rows.fill('5');
    await field('Winning tile').selectOption('64');
    await field('Theme').selectOption('dark');
    await field('Language').selectOption('zh');
    const second = canvas.locator('.wp-block-game-2048-game').last();
    assert.equal(await second.locator('[part=cell]').count(), 20);
    const preview = await read(second, 'replay');

    const reader = await newTab(t, site);
    await reader.goto(await editor.publish());
    assert.deepEqual(await attributesOf(reader), [
      { rows: '3', columns: '3', goal: '256', lang: 'de' },
      { seed: AWKWARD_SEED, sound: '', rows: '5', goal: '64', theme: 'dark', lang: 'zh' },
    ]);
    const game = reader.locator('.wp-block-game-2048-game').last();
    assert.equal(await read(game, 'replay'), preview);

    await reader.evaluate(
      `heard = 0; addEventListener('score', ({ detail }) => (heard += detail.delta))`,
    );
    await play(game, ...KEYS_THAT_SCORE);
    assert.ok((await reader.evaluate('heard')) > 0);
    assert.equal(await reader.evaluate('heard'), await read(game, 'score'));
  },

  async 'an Author makes the game their own, and all of it is there for readers and on reopening'(
    t,
    site,
  ) {
    const [flour, dough] = ['flour', 'dough'].map((title) => addPhotograph(site, title));
    const author = await newTab(t, site, 'author');
    const editor = await openEditor(author, site);
    const { canvas, field, sidebar } = editor;
    await editor.insert('2048');
    await editor.unfold(TILES_PANEL, 'Size and rules', 'Colors', 'Advanced');

    await t.test('one try a day never becomes one try for good unawares', async () => {
      const caution = sidebar.getByText('can never start again');
      await field('Restarts').selectOption('0');
      await caution.waitFor();
      await field('Daily game').check();
      await caution.waitFor({ state: 'detached' });
      await field('One try a day').check();
      await field('Daily game').uncheck();
      assert.equal(await editor.content(), '<!-- wp:game-2048/game /-->');
    });

    await t.test('Reset all takes back every color', async () => {
      for (const name of ['Board', 'Empty cells']) await pickColor(author, editor, name);
      assert.match(await editor.content(), /"board":.*"cell":/);
      await sidebar.locator('.components-tools-panel-header button').first().click();
      await author.getByRole('menuitem', { name: 'Reset all' }).click();
      await field('Heading').click();
      assert.doesNotMatch(await editor.content(), /colors/);
    });

    await t.test('a value that cannot be read is kept, with the reason', async () => {
      await field('Texts').fill('{"win": ');
      await sidebar.getByText(/Cannot read strings.*valid JSON/).waitFor();
      assert.equal(await field('Texts').inputValue(), '{"win": ');
    });

    await t.test('an address with {value} fills every tile, and one can be taken off', async () => {
      const [two, , eight] = [2, 4, 8].map((tile) => putPicture(site, `tile-${tile}.png`));
      const [path2, path8] = [two, eight].map((address) => new URL(address).pathname);
      await field('Winning tile').selectOption('8');
      for (const tile of [16, 32]) putPicture(site, `tile-${tile}.png`);
      await field('Picture addresses').fill(path2.replace('tile-2', 'tile-{value}'));
      await part(canvas, 'tile').locator('img').waitFor();
      await field('Remove the picture for 4').click();
      assert.equal(await field('Picture addresses').inputValue(), `${path2}\n-\n${path8}`);
    });
    await field('Picture addresses').fill('');
    await field('Winning tile').selectOption('2048');

    const library = author.locator('.media-modal:visible');
    const select = library.getByRole('button', { name: 'Select', exact: true });
    await field('Picture for 2').click();
    await library.getByRole('tab', { name: 'Media Library' }).click();
    for (const name of ['flour', 'dough']) await library.getByRole('checkbox', { name }).click();
    await select.click();
    await field('Picture for 16').click();
    await library.getByRole('tab', { name: 'Upload files' }).click();
    await library
      .locator('input[type=file]')
      .setInputFiles({ name: 'cake.png', mimeType: 'image/png', buffer: PNG });
    await library.getByRole('checkbox', { name: 'cake', exact: true }).waitFor();
    await select.click();
    await part(canvas, 'tile').locator('img').waitFor();

    const typed = {
      Heading: HEADING,
      Labels: LABELS,
      Texts: JSON.stringify(STRINGS),
      'Save name': 'bakery',
    };
    for (const [label, text] of Object.entries(typed)) await field(label).fill(text);
    for (const label of [
      'Daily game',
      'One try a day',
      'Share button',
      'Archive of past days',
      'Review after the game',
    ])
      await field(label).check();
    await field('Hints').selectOption({ label: 'No limit' });
    await field('Undos').selectOption('3');
    await field('Numbers').selectOption('bold');
    await pickColor(author, editor, 'Board');
    const color = await colorOf(part(canvas, 'board'));
    assert.notEqual(color, 'rgb(187, 173, 160)');
    assert.equal(await part(canvas, 'title').innerText(), HEADING);
    const saved = await editor.content();

    const reader = await newTab(t, site);
    await reader.goto(await editor.publish());
    const expected = {
      heading: HEADING,
      labels: ['Salt, pepper', '<3', 'a, b', 'Tom’s', '🧁'],
      strings: STRINGS,
      seed: 'daily',
      restarts: 0,
      revives: 0,
      undos: 3,
      hints: Infinity,
      share: true,
      archive: true,
      review: true,
      numbers: 'bold',
      storage: 'bakery',
    };
    for (const [name, value] of Object.entries(expected))
      assert.deepEqual(await read(reader, name), value, name);
    assert.match(await read(reader, 'since'), /^\d{4}-/, 'the archive has a first day');
    const [two, four, eight, sixteen] = await read(reader, 'pictures');
    assert.deepEqual([two, four, eight], [flour, dough, '-']);
    assert.match(sixteen, /uploads\/.*cake.*\.png$/);
    await part(reader, 'tile').locator('img').waitFor();
    await part(reader, 'hint').waitFor();
    assert.equal(await colorOf(part(reader, 'board')), color);

    await author.reload();
    await part(canvas, 'board').waitFor();
    assert.equal(await editor.content(), saved);
    await editor.select(0);
    await editor.unfold(TILES_PANEL, 'Advanced');
    for (const [label, text] of Object.entries(typed))
      assert.equal(await field(label).inputValue(), text);
  },

  async 'an Author adds a diagram and a shared game with the viewer block; a reader steps through'(
    t,
    site,
  ) {
    const { game } = playOut({ seed: 'viewer' }, 30);
    const author = await newTab(t, site, 'author', { expected: /Cannot read replay/ });
    const editor = await openEditor(author, site);
    const { canvas, field } = editor;
    await editor.insert('2048 Viewer');
    await canvas.locator('.is-info', { hasText: 'Enter a replay or a diagram' }).waitFor();
    await field('Diagram').fill('2 2 0/0 4 0/0 0 8');
    await part(canvas, 'tile-8').waitFor();

    await editor.insert('2048 Viewer');
    await field('Replay').fill('nonsense');
    await part(canvas, 'message').getByText('This game cannot be shown').waitFor();
    await field('Replay').fill(`${site.url}/?p=1&game-2048=${toReplay(game)}`);
    await field('First move shown').fill('29');
    await field('Heading').fill('My best');
    await canvas.locator('[part~=caption]').getByText('Move 29 of 30').waitFor();
    await field('Review').check();
    assert.match(await editor.content(), /"review":true/);
    await field('Review').uncheck();

    const reader = await newTab(t, site);
    await reader.goto(await editor.publish());
    await reader.locator('[part~=next]').click();
    const boards = await reader
      .locator('game-2048-viewer')
      .evaluateAll((all) => all.map(({ board }) => board));
    assert.deepEqual(boards, [
      [
        [2, 2, 0],
        [0, 4, 0],
        [0, 0, 8],
      ],
      describe(game).board,
    ]);
    await reader.getByText('My best').waitFor();
  },

  async "a block's colors cannot be anything else"(t, site) {
    const colors = {
      board: '#123456',
      cell: 'color-mix(in srgb, red 20%, transparent)',
      text: 'red;position:fixed',
      background: 'url(/x.png)',
      'tile-2': '" onclick="x',
      'tile-4': ['red'],
      'x:1;top': 'red',
    };
    const block = `<!-- wp:game-2048/game ${JSON.stringify({ colors })} /-->`;
    const author = await newTab(t, site, 'author');
    await author.goto((await publish(author, site, block)).link);
    assert.deepEqual(await attributesOf(author), [
      { style: `--game-2048-board:#123456;--game-2048-cell:${colors.cell}` },
    ]);
  },
};
