// Checks for a blog post into which the builder's first snippet was pasted.
import assert from 'node:assert/strict';
import { ABOUT_TO_WIN } from './games.js';
import { part, play, read } from './pages.js';

/** This text has the characters that Markdown, a template engine or WordPress would change. */
export const COUPON = `"Zoë's" *code* {{ a }} {% b %} SAVE--10x5 | _x_ :) www.example.com ... [c](d) <b>`;
export const TITLE = 'Chez Zoë | {{ me }}';

/** The builder's choices: a skin, a title, a text for a win, and a board one move from that win. */
export async function designGame(builder) {
  await builder.getByRole('button', { name: 'Planets' }).click();
  await builder.getByLabel('Title').fill(TITLE);
  await builder.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await builder.getByLabel('After a win').fill(COUPON);
  await builder.locator('[name=start]').fill(ABOUT_TO_WIN);
}

const surroundings = (page) =>
  page.locator('p', { hasText: /^(Before|After)$/ }).evaluateAll((all) =>
    all.map((node) => {
      const { font, color } = getComputedStyle(node);
      const { x, width } = node.getBoundingClientRect();
      return [node.textContent, node.parentElement.localName, font, color, x, width];
    }),
  );

/** `plain` is the address of the same post without the snippet. */
export async function assertPasted(page, plain) {
  const coupon = page.getByText('code', { exact: false }).filter({ hasText: 'SAVE' });
  await part(page, 'tile').locator('img[src]').waitFor();
  assert.equal(await read(page, 'heading'), TITLE);
  assert.equal(
    await part(page, 'board').evaluate((node) => getComputedStyle(node).backgroundColor),
    'rgb(6, 7, 25)',
  );
  assert.equal(await coupon.isVisible(), false);
  await play(page, 'ArrowLeft');
  await coupon.waitFor();
  assert.equal(await coupon.textContent(), COUPON);

  const around = await surroundings(page);
  await page.goto(plain);
  assert.equal(around.length, 2);
  assert.deepEqual(around, await surroundings(page));
}
