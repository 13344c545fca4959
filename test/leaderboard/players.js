// What a player does with a game and its table. These helpers work with either server.
import assert from 'node:assert/strict';
import { keepPlaying, move, newGame, readReplay, verify } from 'game-2048-element/engine';
import { part } from '../tooling/pages.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const FAILED_REQUEST = /Failed to load resource/;
export const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

export const points = ({ score }) => `${score}`;

export const tableOf = (page) => page.locator('game-2048-scores').first();
/** What the table has put into the game's end message. */
export const offerOf = (page) => page.locator('game-2048 > [slot] .offer').first();
export const shows = (place, text) => place.getByText(text).first().waitFor();
export const buttonIn = (place, name) => place.getByRole('button', { name });

export function gameAfter(replay, count) {
  const { rules, seed, moves } = readReplay(replay);
  const step = (game, way) => move(keepPlaying(game) ?? game, way);
  return moves.slice(0, count).reduce(step, newGame({ ...rules, seed }));
}

/** Runs in the page. A loaded game would never be sent, so this makes each move as a player would. */
function playInPage(game, { seed, moves }) {
  game.scrollIntoView();
  game.focus();
  if (game.moves || game.currentSeed !== seed) {
    // A game without a seed takes ten characters from Math.random, which here spell the wanted seed.
    const { random } = Math;
    Math.random = () => ({ toString: () => `0.${seed}` });
    game.newGame();
    Math.random = random;
  }
  for (const direction of moves) {
    game.keepPlaying();
    game.move(direction);
  }
  game.keepPlaying();
  return { seed: game.currentSeed, moves: game.moves };
}

/** Plays all of a game but its last move, and gives the key for that one. */
export async function approach(page, { replay }) {
  const { seed, moves } = readReplay(replay);
  const game = page.locator('game-2048').first();
  await part(game, 'board').waitFor();
  const reached = await game.evaluate(playInPage, { seed, moves: moves.slice(0, -1) });
  assert.deepEqual(reached, { seed, moves: moves.length - 1 });
  return KEYS[moves.at(-1)];
}

export const finish = async (page, game) => page.keyboard.press(await approach(page, game));

export async function saveName(page, name, email) {
  await page.getByLabel('Your name').fill(name);
  if (email) await page.getByLabel('Your e-mail address').fill(email);
  await page.keyboard.press('Enter');
}

/** Finishes a game, and takes the offer in its end message. */
export async function join(page, game, name, email) {
  await finish(page, game);
  await buttonIn(offerOf(page), `Add my score: ${points(game)}`).click();
  await saveName(page, name, email);
}

/** The rank, name and score of each row that has this part, as the reader sees them. */
export const rows = (page, name = 'row') =>
  tableOf(page)
    .locator(`[part~=${name}]`)
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].slice(0, 3).map((cell) => cell.textContent.trim())),
    );

export async function watch(page, name, { replay }) {
  await buttonIn(tableOf(page), `Watch: ${name}`).click();
  const viewer = tableOf(page).locator('game-2048-viewer');
  await part(viewer, 'board').waitFor();
  await page.keyboard.press('End');
  assert.deepEqual(await viewer.evaluate(({ board }) => board), verify(replay).board);
}

/**
 * A week's contest, as its host would try it. `games` has four, the best first. The `owner` can
 * `remove` a name, and `kill` and `restart` the server.
 */
export async function runContest({ desktop, phone }, [best, better, good, poor], owner) {
  await join(desktop, good, 'Ada');
  await shows(offerOf(desktop), 'Your rank: 1 of 1');

  await finish(phone, poor);
  const offer = buttonIn(offerOf(phone), 'Add my score');
  await offer.waitFor();
  const { y, height } = await offer.boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, 'the offer is on the screen');
  await offer.tap();
  await phone.keyboard.type('<b>wasd</b>');
  await buttonIn(offerOf(phone), 'Save').tap();
  await shows(offerOf(phone), 'Your rank: 2 of 2');
  await watch(phone, 'Ada', good);
  await desktop.reload();
  await watch(desktop, '<b>wasd</b>', poor);

  await owner.remove('<b>wasd</b>');
  await phone.reload();
  await finish(phone, better);
  await shows(offerOf(phone), 'has removed you from this table');
  assert.deepEqual(await rows(phone), [['1', 'Ada', points(good)]]);

  await owner.kill();
  await finish(desktop, best);
  await shows(offerOf(desktop), 'will be sent later');
  await part(desktop, 'restart').click();
  await part(desktop, 'board').click();
  for (const key of Object.values(KEYS)) await desktop.keyboard.press(key);
  assert.ok(await desktop.locator('game-2048').evaluate(({ moves }) => moves > 0));
  await owner.restart();
  // Each failed try doubles the wait for the next, which can be 20 seconds or more by now.
  const shown = tableOf(desktop).getByText(points(best)).first();
  await shown.waitFor({ timeout: 90_000 });
  assert.deepEqual(await rows(desktop), [['1', 'Ada', points(best)]]);
}
