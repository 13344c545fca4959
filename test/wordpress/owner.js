// The page Tools, 2048 scores, used by its links and buttons.
import { buttonIn } from '../leaderboard/players.js';
import { adminPage } from './tables.js';

/** Presses a button in the row that has this text, confirms, and waits for the page's answer. */
export async function pressInRow(page, text, button) {
  const accept = (dialog) => dialog.accept();
  page.on('dialog', accept);
  const loaded = page.waitForEvent('load');
  await buttonIn(page.getByRole('row').filter({ hasText: text }).first(), button).click();
  await loaded;
  page.off('dialog', accept);
  return page.locator('.wrap [role=status]').innerText();
}

export async function removePlayer(page, site, id, name) {
  await page.goto(adminPage(site, id));
  return pressInRow(page, name, 'Remove');
}

export async function exportCsv(page, site, id) {
  await page.goto(adminPage(site, id));
  const address = await page.getByRole('link', { name: 'Export CSV' }).getAttribute('href');
  return (await page.request.get(address)).text();
}
