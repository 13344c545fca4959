// The site as its visitors get it: alone, in a sub-folder of a plain static host.
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { newProfile, visit } from '../tooling/pages.js';
import { serve } from '../tooling/serve.js';
import { importSource } from '../tooling/source.js';

const { writeSite } = await importSource('demo/site/write.ts');

export const SCRATCH = mkdtempSync(join(tmpdir(), 'game-2048-site-'));
export const FOLDER = join(SCRATCH, 'host', 'my', 'toys');
await writeSite(FOLDER);
const host = await serve({}, { folder: join(SCRATCH, 'host') });
export const SITE = `${host.url}my/toys/`;

after(() => {
  host.close();
  rmSync(SCRATCH, { recursive: true });
});

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

export async function openSite(t, path = '', options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await (await newProfile(t, { permissions, ...options })).newPage();
  await page.goto(SITE + path);
  return page;
}

/** The builder, as a link with these choices opens it. */
export const openBuilder = (t, choices, options) =>
  openSite(t, `#${new URLSearchParams(choices)}`, options);

/** A page into which a snippet was pasted. Chromium on Linux has no share sheet, and says so. */
export const pasteInto = (t, markup, options) =>
  visit(t, markup, {
    before: putOnline,
    expected: /Unrecognized feature: 'web-share'/,
    ...options,
  });

export const field = (page, name) => page.locator(`#builder [name="${name}"]`);

export const unfold = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));

async function chooseWay(page, name, value) {
  await page.locator('#other-ways').evaluate((details) => (details.open = true));
  await page.locator(`[name=${name}][value=${value}]`).check();
}

export const chooseRoute = (page, route) => chooseWay(page, 'route', route);
export const chooseSource = (page, source) => chooseWay(page, 'source', source);

/** A public address, which the browser's requests never leave for. */
export const ONLINE = 'https://games.example/toys/';

/** Has a tab or a profile find the site at that address. */
export const putOnline = (where) =>
  where.route(`${ONLINE}**`, (route) => {
    const path = new URL(route.request().url()).pathname.slice('/toys/'.length);
    return route.fulfill({ path: join(FOLDER, path || 'index.html') });
  });

export async function openOnline(t, path = '', options = {}) {
  const page = await openSite(t, 'downloads.html', options);
  await putOnline(page.context());
  await page.goto(ONLINE + path);
  return page;
}

/** Presses "Copy the snippet", or the like, and gives what is on the clipboard then. */
export async function copied(page, what = 'snippet') {
  const button = page.getByRole('button', { name: `Copy the ${what}` });
  await button.click();
  await button.locator('..').getByText('Copied.').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

/** Clicks, and gives the name and the content of the file that comes. */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

/** These properties of the first game in a page or frame. */
export const propertiesOf = (page, names) =>
  page
    .locator('game-2048')
    .first()
    .evaluate((game, keys) => Object.fromEntries(keys.map((key) => [key, game[key]])), names);

export const backgroundOf = (locator) =>
  locator.evaluate((node) => getComputedStyle(node).backgroundColor);
