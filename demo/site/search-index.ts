import { posix } from 'node:path';
import { close, createIndex } from 'pagefind';
import type { SiteFile } from './folders.js';

/** Pagefind also writes ready-made search boxes, which the manual does not use. */
const UNUSED = /-ui\.|highlight/;

/** Pagefind's index of these pages of the manual, and the script that reads it in the browser. */
export async function searchFiles(pages: SiteFile[]): Promise<SiteFile[]> {
  const check = <Answer extends { errors: string[] }>(answer: Answer): Answer => {
    if (answer.errors.length) throw new Error(`Pagefind failed: ${answer.errors.join(' ')}`);
    return answer;
  };
  try {
    const index = check(await createIndex()).index!;
    for (const [path, content] of pages) {
      check(await index.addHTMLFile({ url: posix.basename(path), content: String(content) }));
    }
    return check(await index.getFiles())
      .files.filter(({ path }) => !UNUSED.test(path))
      .map(({ path, content }) => [`manual/search/${path.replaceAll('\\', '/')}`, content]);
  } finally {
    await close();
  }
}
