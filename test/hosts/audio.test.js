import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAIR } from '../tooling/games.js';
import { assertPlays, part, play, SCRIPT, visit } from '../tooling/pages.js';
import { visitByPhone } from '../tooling/touch.js';

const GAME = `<game-2048 sound seed="a" storage="off" start="${PAIR}"></game-2048>`;

// The real AudioContext, watched. While `trouble` is set, it is in that state and will not resume.
const WATCH = `<script>
  contexts = []; tones = []; trouble = '';
  AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
    get state() { return trouble || super.state; }
    resume() { return trouble ? Promise.reject(new Error('refused')) : super.resume(); }
    createOscillator() { return (tones[tones.length] = super.createOscillator()); }
  };
</script>`;

async function heard(page, count) {
  await page.waitForFunction(`tones.length >= ${count}`);
  return page.evaluate('tones.map((tone) => tone.type)');
}

test('one sound a move, none for a blocked or muted one, from one context that ends with the last game', async (t) => {
  const page = await visit(t, WATCH + SCRIPT + GAME + GAME);
  await play(page, 'ArrowUp');
  assert.equal(await page.evaluate('tones.length'), 0);
  await page.keyboard.press('ArrowDown');
  await heard(page, 1);
  await part(page, 'sound').click();
  await page.keyboard.press('ArrowUp');
  await page
    .locator('game-2048')
    .first()
    .evaluate((game) => game.remove());
  await play(page, 'ArrowLeft');
  assert.deepEqual(await heard(page, 2), ['triangle', 'sine']);

  await page.waitForFunction(`contexts[0].state === 'suspended'`);
  await page.keyboard.press('ArrowDown');
  await heard(page, 3);
  await page.locator('game-2048').evaluate((game) => game.remove());
  await page.waitForFunction(`contexts.length === 1 && contexts[0].state === 'closed'`);
});

test('no context is made before a gesture', async (t) => {
  // Reported by the page itself, because the test tool's own scripts count as a gesture.
  const bot = `<script type="module">console.log(document.querySelector('game-2048').move('left'), contexts.length)</script>`;
  let logged;
  await visit(t, WATCH + SCRIPT + GAME + bot, {
    before: (tab) => void (logged = tab.waitForEvent('console')),
  });
  assert.equal((await logged).text(), 'true 0');
});

// As on iOS, where a swipe is no gesture: audio starts suspended, and resumes only within a tap.
const ONLY_IN_TAPS = `<script>
  for (const type of ['touchstart', 'touchmove']) addEventListener(type, () => (isTap = type === 'touchstart'), true);
  for (const type of ['touchend', 'click']) addEventListener(type, (event) => (lastEvent = event), true);
  lastEvent = {};
  AudioContext = class extends AudioContext {
    constructor() { super(); trouble = 'suspended'; }
    suspend() { trouble = 'suspended'; return super.suspend(); }
    resume() {
      if (isTap && lastEvent.eventPhase) trouble = '';
      return super.resume();
    }
  };
</script>`;

for (const [name, attributes] of [
  ['board', 'sound'],
  ['sound', ''],
]) {
  test(`where only a tap starts audio, one on the ${name} does, and swipes sound after a pause`, async (t) => {
    const game = `<game-2048 ${attributes} start="${PAIR}"></game-2048>`;
    const { page, swipe } = await visitByPhone(t, WATCH + ONLY_IN_TAPS + SCRIPT + game);
    await part(page, name).tap();
    await page.waitForFunction('contexts[0].currentTime > 2.3');
    await swipe([[180, 270]], [-60, 0]);
    assert.deepEqual(await heard(page, 1), ['sine']);
  });
}

test('a game whose sound is off makes no context', async (t) => {
  const page = await visit(t, WATCH + SCRIPT + GAME.replace('sound', ''));
  await assertPlays(page);
  assert.equal(await page.evaluate('contexts.length'), 0);
});

for (const trouble of ['missing', 'interrupted', 'suspended']) {
  test(`audio that is ${trouble} stops no play, and is tried again`, async (t) => {
    const page = await visit(t, WATCH + SCRIPT + GAME);
    await page.evaluate(
      trouble === 'missing'
        ? 'Kept = AudioContext; delete window.AudioContext'
        : `Kept = AudioContext; trouble = '${trouble}'`,
    );
    await assertPlays(page);
    await page.evaluate(`AudioContext = Kept; trouble = ''`);
    await page.keyboard.press('ArrowDown');
    assert.equal((await heard(page, 1)).length, 1);
  });
}
