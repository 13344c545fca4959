import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../tooling/serve.js';
import { importSource } from '../tooling/source.js';
import { inPage } from './contenders.js';
import { report } from './report.js';

/** The bytes that "Copy the snippet" gives an author who has not changed anything in the builder. */
function firstSnippetBytes(url, locale) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  return inPage('blank', { locale, permissions }, async (page) => {
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector('[name=snippet]').value);
    await page.getByRole('button', { name: 'Copy the snippet' }).click();
    await page.getByText('Copied.').first().waitFor();
    return Buffer.byteLength(await page.evaluate('navigator.clipboard.readText()'));
  });
}

export async function snippet() {
  const { writeSite } = await importSource('demo/site/write.ts');
  const folder = mkdtempSync(join(tmpdir(), 'game-2048-site-'));
  const { url, close } = await serve({}, { folder });
  try {
    await writeSite(folder);
    const rows = {
      English: { bytes: await firstSnippetBytes(url, 'en-GB') },
      German: { bytes: await firstSnippetBytes(url, 'de-DE') },
    };
    report("The builder's first snippet, by the author's language", rows, 'bytes', 'English');
    return rows.German.bytes;
  } finally {
    close();
    rmSync(folder, { recursive: true });
  }
}
