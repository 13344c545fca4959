import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from '../tooling/axe.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { part, play, read, SCRIPT, visit } from '../tooling/pages.js';

const page = (games) =>
  `<html lang="en"><title>Test</title>${SCRIPT}<main><h1>Test</h1>${games}</main>`;
const style = (tab, name, property) =>
  part(tab, name).evaluate((node, key) => getComputedStyle(node)[key], property);

/** Chromium's own accessibility tree, as assistive technology gets it. */
async function treeOf(tab) {
  const devtools = await tab.context().newCDPSession(tab);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const below = (node) =>
    node.childIds
      .map((id) => byId.get(id))
      .filter(Boolean)
      .flatMap((child) => [child, ...below(child)]);
  const all = (role, within = nodes[0]) =>
    below(within).filter((node) => !node.ignored && node.role.value === role);
  const names = (role, within) => all(role, within).map((node) => node.name.value);
  const property = (node, name) =>
    node.properties.find((entry) => entry.name === name)?.value.value;
  return { all, names, property };
}

test('a screen reader finds a named game, a table, buttons and a polite status', async (t) => {
  const tab = await visit(
    t,
    page(`<game-2048 start="${PAIR}" style="--game-2048-duration: 60s"></game-2048>`),
  );
  await play(tab, 'ArrowLeft');
  const { all, names, property } = await treeOf(tab);
  assert.deepEqual(
    { groups: names('group'), tables: names('table') },
    { groups: ['2048'], tables: ['Board'] },
  );
  // Read in the middle of the animation, whose stand-in tiles must not be heard.
  assert.deepEqual(
    all('row').map((row) => names('cell', row)),
    (await read(tab, 'board')).map((row) => row.map((value) => `${value || 'empty'}`)),
  );
  assert.deepEqual(names('button'), [
    'New game',
    'Undo',
    'Help',
    'Sound',
    'Up',
    'Left',
    'Right',
    'Down',
  ]);
  assert.match(all('table')[0].description.value, /Four buttons below the board/);
  assert.equal(property(all('button')[3], 'pressed'), 'false');
  assert.equal(property(all('status')[0], 'live'), 'polite');
  assert.match(names('StaticText', all('status')[0]).join(), /^Left\. Made 4/);
});

test('a message is a named, described dialog with focus, and the board stays readable', async (t) => {
  const tab = await visit(t, page(`<game-2048 start="${ABOUT_TO_LOSE}"></game-2048>`));
  await play(tab, 'ArrowLeft');
  const { all, names, property } = await treeOf(tab);
  const [dialog] = all('dialog');
  assert.deepEqual(
    { name: dialog.name.value, isFocused: property(dialog, 'focused') },
    { name: 'Game over', isFocused: true },
  );
  assert.match(dialog.description.value, /The board is full.*Score.*Revive/);
  assert.deepEqual(
    { buttons: names('button', dialog), cells: all('cell').length },
    { buttons: ['Revive', 'New game', 'See the board'], cells: 16 },
  );
});

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in the ${theme} theme, in any state, wide or narrow`, async (t) => {
    const palette = '2 4 8 16/32 64 128 256/512 1024 2048 4096/0 0 0 0';
    for (const width of [400, 200]) {
      const games = [palette, PAIR, ABOUT_TO_WIN, ABOUT_TO_LOSE].map(
        (start) =>
          `<game-2048 theme="${theme}" start="${start}" style="width: ${width}px"></game-2048>`,
      );
      const tab = await visit(t, page(games.join('')), {
        reducedMotion: 'reduce',
        viewport: { width: 600, height: 2200 },
      });
      await tab.locator('game-2048').evaluateAll((all) => all.forEach((game) => game.move('left')));
      await tab.locator('[part~=help]').nth(1).click();
      assert.deepEqual(await axeViolations(tab), []);
    }
  });
}

test('in forced colours, tiles, buttons and focus keep their borders', async (t) => {
  const tab = await visit(t, page(`<game-2048 start="${PAIR}"></game-2048>`), {
    forcedColors: 'active',
  });
  for (let count = 0; count < 5; count++) await tab.keyboard.press('Tab');
  for (const name of ['tile', 'board'])
    assert.match(
      await style(tab, name, 'outline'),
      /(?<!, 0\)) solid [23]px|^rgb\(.* solid [23]px/,
    );
  assert.match(await style(tab, 'help', 'border'), /^1px solid rgb\(/);
});

test('with reduced motion nothing slides, whatever time the host sets', async (t) => {
  const tab = await visit(
    t,
    page(`<game-2048 start="${PAIR}" style="--game-2048-duration: 60s"></game-2048>`),
  );
  const animationsAfter = async (key) => {
    await play(tab, key);
    return tab.locator('game-2048').evaluate((game) => game.shadowRoot.getAnimations().length);
  };
  assert.ok((await animationsAfter('ArrowDown')) > 0);
  await tab.emulateMedia({ reducedMotion: 'reduce' });
  assert.equal(await animationsAfter('ArrowUp'), 0);
});

test('with reduced motion the end message is there at once', async (t) => {
  const tab = await visit(
    t,
    page(`<game-2048 start="${ABOUT_TO_WIN}" style="--game-2048-duration: 60s"></game-2048>`),
    { reducedMotion: 'reduce' },
  );
  await play(tab, 'ArrowLeft');
  assert.equal(await style(tab, 'message', 'opacity'), '1');
});

test('theme="auto" follows the system, and the default does not', async (t) => {
  const tab = await visit(t, page('<game-2048></game-2048>'), { colorScheme: 'dark' });
  const isLight = async () =>
    (await style(tab, 'board', 'backgroundColor')) === 'rgb(187, 173, 160)';
  assert.equal(await isLight(), true);
  await tab.locator('game-2048').evaluate((game) => (game.theme = 'auto'));
  assert.equal(await isLight(), false);
  await tab.emulateMedia({ colorScheme: 'light' });
  assert.equal(await isLight(), true);
});
