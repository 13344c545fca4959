import { posix } from 'node:path';
import { escapeAttribute } from '../../src/authoring/escape.js';

export interface Page {
  path: string;
  title: string;
}

const SECTIONS: Page[] = [
  { path: 'index.html', title: 'Builder' },
  { path: 'gallery.html', title: 'Gallery' },
  { path: 'daily.html', title: 'Daily' },
  { path: 'article.html', title: 'Article' },
  { path: 'manual/index.html', title: 'Manual' },
  { path: 'downloads.html', title: 'Downloads' },
];

/** The link from one of the site's files to another. It names index.html, as not all hosts find that. */
export const linkFrom = (page: string, target: string): string =>
  posix.relative(posix.dirname(page), target);

/** The menu at the top of the page `here`. */
export function siteMenu(here: string): string {
  const items = SECTIONS.map(({ path, title }) => {
    const current = path === here ? ' aria-current="page"' : '';
    return `<li><a href="${linkFrom(here, path)}"${current}>${escapeAttribute(title)}</a></li>`;
  });
  return `<nav aria-label="Site"><ul>${items.join('')}</ul></nav>`;
}
