// The manifest and the docs, against what the built elements really have.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { toReplay } from '../../dist/esm/engine/index.js';
import { BUILT_FULL, FULL_SCRIPT, visit } from '../tooling/pages.js';

const [game, viewer] = JSON.parse(readFileSync('dist/custom-elements.json')).modules.map(
  ({ declarations }) => declarations[0],
);
const names = (list) => list.map(({ name }) => name).sort();
/** `tile-2` stands for all values. */
const withOneTile = (list) =>
  [...new Set(list.map((name) => name.replace(/tile-\d+$/, 'tile-2')))].sort();

test('the manifest has every public member of each class, and no other', async (t) => {
  const page = await visit(t, FULL_SCRIPT);
  const LIFECYCLE = ['constructor', 'attributeChangedCallback', 'render', 'update'];
  for (const { tagName, members } of [game, viewer]) {
    const own = await page.evaluate((tag) => {
      const Class = customElements.get(tag);
      const statics = Object.entries(Object.getOwnPropertyDescriptors(Class))
        .filter(([, { value }]) => typeof value === 'function')
        .map(([name]) => name);
      return [...Object.getOwnPropertyNames(Class.prototype), ...statics];
    }, tagName);
    assert.deepEqual(names(members), own.filter((name) => !LIFECYCLE.includes(name)).sort());
  }
});

test('the manifest has every custom property that the styles read, and no other', () => {
  const read = BUILT_FULL.match(/(?<=var\()--game-2048-[\w-]+/g);
  assert.deepEqual(withOneTile(names(game.cssProperties)), withOneTile(read));
});

/** In the page: takes a game and a viewer through all their states. */
async function tour({ win, lose, replay }) {
  const found = {};
  const { dispatchEvent } = EventTarget.prototype;
  const note = ({ localName }, kind, name) => ((found[localName] ??= {})[kind] ??= []).push(name);
  EventTarget.prototype.dispatchEvent = function (event) {
    note(this, 'events', event.type);
    return dispatchEvent.call(this, event);
  };
  const [first, second] = document.body.children;
  const press = (name) => first.shadowRoot.querySelector(`[part~=${name}]`).click();
  for (const step of [
    () => first.hint(),
    () => press('help'),
    () => first.load(replay),
    () => press('new-game'),
    () => first.newGame(),
    () => Object.assign(first, { seed: 'daily', start: win }).move('left'),
    () => press('show-board'),
    () => first.undo(),
    () => Object.assign(first, { start: lose }).move('left'),
    () => first.undo() && first.move('left'),
    () => ((Date.now = () => 4e12), Object.assign(first, { start: win }).move('left')),
    () => ((Date.now = () => 5e12), dispatchEvent.call(window, new Event('focus'))),
    () => (second.move = 1),
    () => (second.replay = 'none'),
  ]) {
    await step();
    for (const element of [first, second]) {
      await element.updateComplete;
      for (const node of element.shadowRoot.querySelectorAll('*')) {
        for (const name of node.part) note(element, 'cssParts', name);
        if (node.localName === 'slot') note(element, 'slots', node.name);
      }
    }
  }
  return found;
}

test('the manifest has every part, slot and event that comes up in use, and no other', async (t) => {
  const replay = toReplay(playOut({ seed: 'a' }, 12).game);
  const markup = `<game-2048 hints share></game-2048><game-2048-viewer replay="${replay}"></game-2048-viewer>`;
  const page = await visit(t, FULL_SCRIPT + markup, { expected: /Cannot read replay/ });
  await page.goto(`${page.url()}?game-2048=${replay}`);
  const found = await page.evaluate(tour, { win: ABOUT_TO_WIN, lose: ABOUT_TO_LOSE, replay });
  for (const element of [game, viewer]) {
    for (const kind of ['cssParts', 'slots', 'events']) {
      assert.deepEqual(names(element[kind]), withOneTile(found[element.tagName][kind]), kind);
    }
  }
});

test('all that the manifest names has a description, and for the game a row in the docs', () => {
  const rowsOf = (file, heading) => {
    const section = readFileSync(`docs/${file}`, 'utf8')
      .split(/^## /m)
      .find((text) => text.startsWith(heading));
    return [...section.matchAll(/^\|([^|]*)\|/gm)].flatMap(
      ([, cell]) => cell.match(/(?<=`(Game2048\.)?)[a-z][\w-]*/g) ?? [],
    );
  };
  const attributes = rowsOf('api.md', 'Attributes');
  const rows = {
    attributes,
    members: [...attributes, ...rowsOf('api.md', 'Properties')],
    events: rowsOf('api.md', 'Events'),
    slots: rowsOf('theming.md', 'Slots'),
    cssParts: [...rowsOf('theming.md', 'Parts'), 'tile-2'],
    cssProperties: rowsOf('theming.md', 'Colours').map((name) => `--game-2048-${name}`),
  };
  const viewerPage = readFileSync('docs/viewer.md', 'utf8');
  for (const [kind, documented] of Object.entries(rows)) {
    assert.deepEqual(
      names(game[kind]).filter((name) => !documented.includes(name)),
      [],
      kind,
    );
    assert.deepEqual(
      names(viewer[kind] ?? []).filter((name) => !viewerPage.includes(`\`${name}`)),
      [],
      kind,
    );
    assert.deepEqual(
      [...game[kind], ...(viewer[kind] ?? [])].filter(({ description }) => !description),
      [],
    );
  }
});
