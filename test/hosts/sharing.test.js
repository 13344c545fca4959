import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import markdown from 'markdown-it';
import { describe, readReplay, toReplay } from 'game-2048-element/engine';
import { axeViolations } from '../tooling/axe.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, playOut, WASD } from '../tooling/games.js';
import { FULL_SCRIPT, newProfile, part, play, read, visit } from '../tooling/pages.js';
import { serve } from '../tooling/serve.js';
import { PHONE } from '../tooling/touch.js';
import { sample } from '../tooling/sample.js';
import { stopAfterPages } from '../tooling/teardown.js';

const OPTIONS = { permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' };
const SMALL = { rows: 3, columns: 3 };
const EMBED = { '/embed.html': readFileSync('dist/embed.html') };
const page = (attributes, head = '') =>
  `<html lang="en"><meta charset="utf-8"><title>Test</title>${head}${FULL_SCRIPT}<main><h1>Test</h1><game-2048 ${attributes}></game-2048></main>`;
const SMALL_GAME = page('share rows="3" columns="3"');
const keysOf = ({ directions }) => directions.map((direction) => WASD[direction]);
const seeded = (seed) => (tab) =>
  tab.addInitScript(
    `{ let next = ${seed}; Math.random = () => (next = (next * 997 + 0.123) % 1) }`,
  );

async function share(tab) {
  await part(tab, 'share').click();
  await part(tab, 'message').getByText('Copied').waitFor();
  return tab.evaluate('navigator.clipboard.readText()');
}

async function loseAndShare(t, attributes, head, path = '') {
  const tab = await visit(t, page(`start="${ABOUT_TO_LOSE}" ${attributes}`, head), OPTIONS);
  if (path) await tab.goto(tab.url() + path);
  await play(tab, 'ArrowLeft');
  return [(await share(tab)).split('\n').at(-1), tab];
}

test('the text has the title, the score, what was used, the board and the link', async (t) => {
  const tab = await visit(
    t,
    page(`share hints seed="a" heading="<b>Buns</b>" start="${ABOUT_TO_DO_BOTH}"`),
    OPTIONS,
  );
  await tab.locator('game-2048').evaluate((game) => game.hint());
  await play(tab, 'ArrowLeft', 'Control+z', 'ArrowLeft', 'Control+z', 'ArrowLeft');
  assert.equal(
    await share(tab),
    `<b>Buns</b>\nMade 2048! · Top tile: 2048\nScore: 2048\n2 revives · 1 hint\n🟦🟧🟥⬜\n🟥🟨🟨🟨\n🟧🟧🟥🟥\n🟨🟨🟨🟩\n${tab.url()}`,
  );
  assert.deepEqual(await axeViolations(tab), []);
  await tab
    .locator('game-2048')
    .evaluate((game) => (game.innerHTML = '<h2 slot="heading">Chez\n Margot</h2>'));
  assert.match(await share(tab), /^Chez Margot\n/);
});

test("the link is the attribute's, else the canonical one, else the page's, with its own query kept", async (t) => {
  const canonical = '<link rel="canonical" href="https://example.com/post?id=7">';
  for (const [attributes, head, path, expected] of [
    ['seed="a" share="https://example.org/play"', canonical, '', 'https://example.org/play'],
    ['share', canonical, '', 'https://example.com/post?id=7&game-2048=REPLAY'],
    ['share="/play/"', '', '', 'SITEplay/?game-2048=REPLAY'],
    [
      'share',
      '<link rel="canonical" href="javascript:alert(1)">',
      '?q=a%20b&x#/route',
      'SITE?q=a%20b&x&game-2048=REPLAY#/route',
    ],
  ]) {
    const [link, tab] = await loseAndShare(t, attributes, head, path);
    const site = new URL('/', tab.url()).href;
    assert.equal(link, expected.replace('SITE', site).replace('REPLAY', await read(tab, 'replay')));
  }
});

test('an address that is not http(s) is refused with one warning', async (t) => {
  for (const address of sample(
    [
      'javascript:alert(1)',
      'data:text/html,x',
      'ftp://example.com/',
      'www.example.com',
      'https://',
    ],
    2,
  )) {
    const warnings = [];
    const before = (tab) => tab.on('console', (message) => warnings.push(message.text()));
    const tab = await visit(t, page(`share="${address}" start="${ABOUT_TO_LOSE}"`), {
      before,
      expected: /share=/,
    });
    await play(tab, 'ArrowLeft');
    assert.match(warnings.join('\n'), /^.*Cannot read share=.*Use a URL such as.*$/);
    assert.equal(await part(tab, 'share').count(), 0);
  }
});

test('a phone gets the share sheet; cancelling it is no error, and a refusal falls to the clipboard', async (t) => {
  const sheet = `<script>sent = []; navigator.share = async (data) => { sent.push(data); if (window.error) throw new DOMException('', error) }</script>`;
  const tab = await visit(t, page(`share start="${ABOUT_TO_LOSE}"`, sheet), {
    ...OPTIONS,
    ...PHONE,
  });
  await play(tab, 'ArrowLeft');
  for (const [error, isCopied] of [
    ['', false],
    ['AbortError', false],
    ['NotAllowedError', true],
  ]) {
    await tab.evaluate(`error = '${error}'; navigator.clipboard.writeText('')`);
    await part(tab, 'share').tap();
    if (isCopied) await part(tab, 'message').getByText('Copied').waitFor();
    const [sent, copied] = await tab.evaluate(
      'Promise.all([sent.pop().text, navigator.clipboard.readText()])',
    );
    assert.match(sent, /^2048\nDid not make 2048 · Top tile: 1024\nScore/);
    assert.deepEqual(
      { copied, textareas: await tab.locator('textarea').count() },
      { copied: isCopied ? sent : '', textareas: 0 },
    );
  }
});

test('on plain http the text is shown, selected, and keys in it move nothing', async (t) => {
  const tab = await (await newProfile(t, { reducedMotion: 'reduce' })).newPage();
  // Answered here, without the network: loopback itself counts as secure.
  await tab.route('**', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ path: 'dist/game-2048-full.js' })
      : route.fulfill({
          contentType: 'text/html',
          body: `<!doctype html>${page(`share start="${ABOUT_TO_LOSE}"`)}`,
        }),
  );
  await tab.goto('http://blog.test/');
  assert.equal(await tab.evaluate('isSecureContext'), false);
  await play(tab, 'ArrowLeft');
  await part(tab, 'share').click();
  const selected = await tab
    .locator('textarea:focus')
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.match(selected, /^2048\n.*\nhttp:\/\/blog\.test\/\?game-2048=1\.4\.4\S+$/s);
  await tab.keyboard.press('Control+z');
  assert.deepEqual(
    { status: await read(tab, 'status'), axeViolations: await axeViolations(tab) },
    { status: 'lost', axeViolations: [] },
  );
});

test("in a frame it shares as far as it is allowed, and only its own or its parent's address", async (t) => {
  const other = await serve(EMBED);
  stopAfterPages(t, other.close);
  for (const [allow, address, expected] of [
    ['clipboard-write', 'PARENT', 'PARENT?game-2048='],
    ['', '', 'FRAMEembed.html?start='],
    ['', 'https://example.com/', 'FRAMEembed.html?start='],
  ]) {
    const tab = await visit(t, '<iframe width="400" height="500"></iframe>', {
      ...OPTIONS,
      files: EMBED,
      expected: /its parent's|permissions policy/i,
    });
    const fill = (text) => text.replace('PARENT', tab.url()).replace('FRAME', other.url);
    const src = `${other.url}embed.html?${new URLSearchParams({ start: ABOUT_TO_LOSE, share: fill(address) })}`;
    await tab
      .locator('iframe')
      .evaluate((node, values) => void Object.assign(node, values), { allow, src });
    const frame = tab.frameLocator('iframe');
    await play(frame, 'ArrowLeft');
    await part(frame, 'share').click();
    if (allow) await part(frame, 'message').getByText('Copied').waitFor();
    const text = allow
      ? await tab.evaluate('navigator.clipboard.readText()')
      : await frame.locator('textarea').inputValue();
    assert.ok(text.split('\n').at(-1).startsWith(fill(expected)), text);
  }
});

test('a frame takes up the challenge in the address of the page around it', async (t) => {
  const tab = await visit(t, '<iframe src="/embed.html?share" width="400" height="500"></iframe>', {
    files: EMBED,
  });
  await tab.goto(`${tab.url()}?game-2048=1.4.4.2048.50..aGVsbG8.plC.7`);
  assert.equal(await part(tab.frames()[1], 'caption').innerText(), 'To beat: 16');
});

test('one reader shares a game; another plays the same tiles, and finds their own game unharmed', async (t) => {
  const first = await visit(t, SMALL_GAME, { ...OPTIONS, before: seeded(0.1) });
  const seed = await read(first, 'currentSeed');
  const played = playOut({ seed, ...SMALL });
  await play(first, ...keysOf(played));
  const link = (await share(first)).split('\n').at(-1);
  const { score, board } = describe(played.game);

  const second = await (await newProfile(t, OPTIONS)).newPage();
  await seeded(0.2)(second);
  await second.goto(first.url());
  await play(second, 'ArrowLeft', 'ArrowDown', 'ArrowRight');
  const own = await read(second, 'snapshot');

  await second.goto(link);
  assert.deepEqual(
    { moves: await read(second, 'moves'), caption: await part(second, 'caption').innerText() },
    { moves: 0, caption: `To beat: ${score}` },
  );
  await play(second, ...keysOf(played).slice(0, 5));
  await second.reload();
  await play(second, ...keysOf(played).slice(5));
  assert.deepEqual(await read(second, 'board'), board);
  assert.match(await part(second, 'message').innerText(), new RegExp(`A tie at ${score}!`));
  assert.equal((await share(second)).split('\n').at(-1), link);
  assert.deepEqual(await axeViolations(second), []);

  await second.getByRole('dialog').getByRole('button', { name: 'My game' }).click();
  assert.equal(await read(second, 'snapshot'), own);
  await second.reload();
  assert.deepEqual(
    {
      snapshot: await read(second, 'snapshot'),
      ownGameButtons: await part(second, 'own-game').count(),
    },
    { snapshot: own, ownGameButtons: 0 },
  );
  await second.goto(first.url());
  await second.goto(link);
  assert.equal(await read(second, 'currentSeed'), seed);
});

test('the end says whether the score was beaten', async (t) => {
  const start = '8 8 0/0 0 0/0 0 0';
  const tab = await visit(t, page(`share storage="off" goal="16" start="${start}"`), OPTIONS);
  const home = tab.url();
  for (const [moves, verdict] of [
    [1, /You beat 0!/],
    [Infinity, /The score to beat was \d+\./],
  ]) {
    const replay =
      moves === 1
        ? toReplay(playOut({ seed: 'a', goal: 16, start }, 0).game).replace(/\.0$/, 'C.1')
        : toReplay(playOut({ seed: 'a', goal: 16, start }).game);
    await tab.goto(`${home}?game-2048=${replay}`);
    await play(tab, 'ArrowLeft');
    assert.match(await part(tab, 'message').innerText(), verdict);
  }
});

test('a link stays under 2,000 characters: a longer game has only its seed', async (t) => {
  const options = { seed: 'long', rows: 8, columns: 8, goal: 16384 };
  const tab = await visit(t, page('share rows="8" columns="8" goal="16384"'), OPTIONS);
  const { directions } = playOut(options, 30_000);
  const moves = await tab.locator('game-2048').evaluate((game, list) => {
    game.load('1.8.8.16384.50..bG9uZw..0');
    while (game.move(list[game.moves]));
    return game.moves;
  }, directions);
  const link = (await share(tab)).split('\n').at(-1);
  assert.deepEqual(
    {
      isLong: moves > 6000,
      movesInLink: readReplay(new URL(link).searchParams.get('game-2048')).moves,
    },
    { isLong: true, movesInLink: [] },
  );
  await tab.goto(link);
  assert.deepEqual(
    {
      currentSeed: await read(tab, 'currentSeed'),
      caption: await part(tab, 'caption').innerText(),
    },
    { currentSeed: 'long', caption: 'Challenge' },
  );
});

test('a link works as chat apps pass it on, a bad one says why, and none changes what is stored', async (t) => {
  const warnings = [];
  const before = (tab) => tab.on('console', (message) => warnings.push(message.text()));
  const tab = await visit(t, SMALL_GAME, { before, expected: /challenge/ });
  const home = tab.url();
  await play(tab, 'ArrowLeft', 'ArrowDown', 'ArrowRight');
  const own = await read(tab, 'replay');
  const stored = () =>
    tab.evaluate(`Object.entries(localStorage).filter(([key]) => !key.includes('opened')).sort()`);
  const atFirst = await stored();
  const { game } = playOut({ seed: '<img src=x>', ...SMALL });
  const replay = toReplay(game);

  for (const value of [
    ...['.', ')', '。', '%3E', '/', '&utm_source=chat', '?fbclid=x', '#top', '%20'].map(
      (end) => replay + end,
    ),
    replay.replaceAll('.', '%2E'),
    replay.replaceAll('.', '%252E'),
    `${replay.slice(0, 20)}%0D%0A${replay.slice(20, 30)}%E2%80%8B${replay.slice(30)}`,
  ]) {
    await tab.goto(`${home}?x=${warnings.length + value.length}&amp;game-2048=${value}`);
    assert.equal(await part(tab, 'caption').innerText(), `To beat: ${describe(game).score}`, value);
  }
  assert.deepEqual(warnings, []);

  for (const [value, cause] of [
    [replay.slice(0, -6), /cut short/],
    ['%3Cimg%20src=x%3E%', /not a replay/],
    ['', /not a replay/],
    ['1.4.4.2048.50..aGVsbG8.plC.7', /rows 4, but 3/],
    ['1.3.3.2048.50..YQ..1000001', /more than 1000000 moves/],
  ]) {
    await tab.goto(`${home}?game-2048=${value}`);
    await part(tab, 'note').getByText('link').waitFor();
    assert.deepEqual(
      { replay: await read(tab, 'replay'), note: await part(tab, 'note').innerText() },
      { replay: own, note: 'This challenge link does not work' },
    );
    assert.equal(warnings.length, 1);
    assert.match(warnings.pop(), cause);
  }
  assert.deepEqual(await stored(), atFirst);
  await part(tab, 'new-game').click();
  assert.doesNotMatch(await part(tab, 'note').textContent(), /link/);
});

test('a game with a seed, or without share, pays a link no heed', async (t) => {
  for (const attributes of ['share seed="mine"', '']) {
    const tab = await visit(t, page(attributes));
    await tab.goto(`${tab.url()}?game-2048=1.4.4.2048.50..aGVsbG8.plC.7`);
    assert.deepEqual(
      {
        isChallenge: (await read(tab, 'currentSeed')) === 'hello',
        ownGameButtons: await part(tab, 'own-game').count(),
      },
      { isChallenge: false, ownGameButtons: 0 },
    );
  }
});

test('only a link that no game of the page takes is called broken', async (t) => {
  const tab = await visit(t, `${SMALL_GAME}<game-2048 share></game-2048>`);
  await tab.goto(`${tab.url()}?game-2048=1.4.4.2048.50..aGVsbG8.plC.7`);
  await tab.getByText('To beat: 16').waitFor();
  await tab.evaluate('new Promise((resolve) => setTimeout(resolve, 50))');
  assert.doesNotMatch(await part(tab, 'note').innerText(), /link/);
});

test('shared in Arabic, the squares stand as on the board', async (t) => {
  const tab = await visit(t, page(`share lang="ar" start="${ABOUT_TO_LOSE}"`), OPTIONS);
  await play(tab, 'ArrowLeft');
  await part(tab, 'share').click();
  await tab.locator('.copied').waitFor();
  const [first, second] = await tab.evaluate(async () => {
    const text = await navigator.clipboard.readText();
    const line = document.body.appendChild(document.createElement('p'));
    Object.assign(line, { dir: 'auto', textContent: text, style: 'white-space: pre-line' });
    return ['🟧', '🟥'].map((square) => {
      const range = new Range();
      range.setStart(line.firstChild, text.indexOf(square));
      range.setEnd(line.firstChild, text.indexOf(square) + 2);
      return range.getBoundingClientRect().x;
    });
  });
  assert.ok(first < second);
});

test('a long challenge fits a chat and survives Markdown', async (t) => {
  const options = { seed: 'long', rows: 5, columns: 6, goal: 16384 };
  const markup = page(`share rows="5" columns="6" goal="16384" heading="${'Long '.repeat(30)}"`);
  const tab = await visit(t, markup, OPTIONS);
  const { game } = playOut(options);
  await tab
    .locator('game-2048')
    .evaluate((element, replay) => element.load(replay), toReplay(game));
  const text = await share(tab);
  const link = text.split('\n').at(-1);
  assert.ok(text.length <= 2000 && link.length > 270, `${link.length}`);
  assert.doesNotMatch(link, /[a-z\d+/]{250}|[_*]|--|\.\./i);
  assert.equal(markdown({ typographer: true }).renderInline(link), link);

  const typeset = `${tab.url()}?game-2048=${toReplay(game).replace('..', '…').replaceAll('--', '—')}`;
  for (const address of [link, typeset]) {
    await tab.goto(address);
    assert.equal(await part(tab, 'caption').innerText(), `To beat: ${describe(game).score}`);
  }
});
