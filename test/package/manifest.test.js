// The manifest and the docs, against what the built elements really have.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { referencePage } from '../../.rollup/reference.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { toReplay } from '../../dist/esm/engine/index.js';
import { BUILT_FULL, FULL_SCRIPT, visit } from '../tooling/pages.js';

const [game, viewer, scores] = JSON.parse(
  readFileSync('dist/custom-elements.json'),
).modules.flatMap(({ declarations }) => declarations);
const names = (list) => list.map(({ name }) => name).sort();
/** `tile-2` stands for all values. */
const withOneTile = (list) =>
  [...new Set(list.map((name) => name.replace(/tile-\d+$/, 'tile-2')))].sort();

test('the manifest has every public member of each class, and no other', async (t) => {
  const page = await visit(t, FULL_SCRIPT);
  const LIFECYCLE = ['constructor', 'attributeChangedCallback', 'render', 'update'];
  for (const { tagName, members } of [game, viewer, scores]) {
    const own = await page.evaluate((tag) => {
      const Class = customElements.get(tag);
      const statics = Object.entries(Object.getOwnPropertyDescriptors(Class))
        .filter(([, { value }]) => typeof value === 'function')
        .map(([name]) => name);
      const own = [];
      // The tags share some accessors through base classes, which end at Lit's.
      for (
        let level = Class;
        !Object.hasOwn(level, '_$litElement$');
        level = Object.getPrototypeOf(level)
      ) {
        own.push(...Object.getOwnPropertyNames(level.prototype));
      }
      return [...new Set(own), ...statics];
    }, tagName);
    assert.deepEqual(names(members), own.filter((name) => !LIFECYCLE.includes(name)).sort());
  }
});

test('the manifest has every custom property that the styles read, and no other', async (t) => {
  const page = await visit(t, `${FULL_SCRIPT}<game-2048></game-2048>`);
  // The rules for the colours are put together at run time, so the script's text lacks their names.
  const styles = await page.locator('game-2048').evaluate(({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets
      .flatMap((sheet) => [...sheet.cssRules])
      .map((rule) => rule.cssText)
      .join(),
  );
  const read = (styles + BUILT_FULL).match(/(?<=var\()--game-2048-[\w-]+/g);
  assert.deepEqual(withOneTile(names(game.cssProperties)), withOneTile(read));
});

/** In the page: takes a game and a viewer through all their states. */
async function tour({ win, lose, replay, lost }) {
  const found = {};
  const { dispatchEvent } = EventTarget.prototype;
  const note = ({ localName }, kind, name) => ((found[localName] ??= {})[kind] ??= []).push(name);
  EventTarget.prototype.dispatchEvent = function (event) {
    note(this, 'events', event.type);
    return dispatchEvent.call(this, event);
  };
  const [first, second] = document.body.children;
  const press = (name) => first.shadowRoot.querySelector(`[part~=${name}]`).click();
  async function appears(name) {
    const find = () => second.shadowRoot.querySelector(`[part~=${name}]`);
    while (!find()) await new Promise(requestAnimationFrame);
    return find();
  }
  for (const step of [
    () => first.hint(),
    () => press('help'),
    () => first.load(replay),
    () => press('new-game'),
    () => first.newGame(),
    () => Object.assign(first, { seed: 'daily', start: win }).move('left'),
    () => press('share'),
    () => {
      const other = Object.assign(first.cloneNode(), { storage: 'off', share: false, start: win });
      Object.assign(first, { seed: null, share: false, stats: true }).move('right');
      other.move('down');
      window.backup = other.backup;
    },
    () => press('stats'),
    () => press('backup'),
    () => press('paste-backup'),
    () => (
      (first.shadowRoot.querySelector('textarea').value = window.backup),
      press('load-backup')
    ),
    () => Object.assign(first, { seed: 'daily', since: '2020-01-01', archive: true }),
    () => press('archive'),
    () => (press('close'), (first.archive = false)),
    () => Object.assign(first, { seed: 'daily', share: true }).move('left'),
    () => press('show-board'),
    () => first.undo(),
    () => Object.assign(first, { start: lose }).move('left'),
    () => first.undo() && first.move('left'),
    () => ((Date.now = () => 4e12), Object.assign(first, { start: win }).move('left')),
    () => ((Date.now = () => 5e12), dispatchEvent.call(window, new Event('focus'))),
    () => Object.assign(first, { seed: 'review', start: null, review: true }).load(lost),
    () => press('review'),
    () => (second.move = 1),
    () => Object.assign(second, { replay: lost, review: true }),
    async () => (await appears('next-moment')).click(),
    async () => (await appears('practice')).click(),
    () => (second.replay = 'none'),
  ]) {
    await step();
    for (const element of [first, second]) {
      await element.updateComplete;
      for (const node of element.shadowRoot.querySelectorAll('*')) {
        for (const name of node.part) note(element, 'cssParts', name);
        for (const name of node.getAttribute('exportparts')?.split(',') ?? [])
          note(element, 'cssParts', name);
        // The slot `offer` is only for our own score table.
        if (node.localName === 'slot' && node.name !== 'offer') note(element, 'slots', node.name);
      }
    }
  }
  return found;
}

test('the manifest has every part, slot and event that comes up in use, and no other', async (t) => {
  const replay = toReplay(playOut({ seed: 'a' }, 12).game);
  const markup = `<game-2048 hints share stats></game-2048><game-2048-viewer replay="${replay}"></game-2048-viewer>`;
  const page = await visit(t, FULL_SCRIPT + markup, { expected: /Cannot read replay/ });
  await page.goto(`${page.url()}?game-2048=${replay}`);
  const found = await page.evaluate(tour, {
    win: ABOUT_TO_WIN,
    lose: ABOUT_TO_LOSE,
    replay,
    lost: toReplay(playOut({ seed: 'review' }).game),
  });
  for (const element of [game, viewer]) {
    for (const kind of ['cssParts', 'slots', 'events']) {
      assert.deepEqual(names(element[kind]), withOneTile(found[element.tagName][kind]), kind);
    }
  }
});

test("the manual's reference is that of the manifest, and describes all of it", () => {
  const page = readFileSync('docs/api.md', 'utf8');
  assert.equal(page, referencePage(), 'Run: npm run reference');
  for (const element of [game, viewer, scores]) {
    const chapter = page.split(/^## /m).find((text) => text.startsWith(`\`<${element.tagName}>`));
    const kinds = ['members', 'events', 'slots', 'cssParts', 'cssProperties'];
    const lacking = kinds
      .flatMap((kind) => element[kind] ?? [])
      .filter(
        ({ name, description }) => !description || !new RegExp(`[\`.]${name}[\`(]`).test(chapter),
      );
    assert.deepEqual(lacking, []);
  }
});
