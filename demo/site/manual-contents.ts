// The manual's table of contents.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HeadingData } from 'marked-gfm-heading-id';
import { escapeAttribute } from '../../src/authoring/escape.js';
import { placeOf } from './manual-places.js';
import { linkFrom, type Page } from './navigation.js';

export interface Group {
  label: string;
  pages: Page[];
}

/** The start of a heading, or of a table's first row. The text after it names a group. */
const GROUP_START = /^#+ |^\|(?=.*\n\|[ :]*-)/m;

/** A list item or a table row that begins with a link to a page of the docs. */
const LISTED_PAGE = /^[-*|] +\**\[([^\]]+)\]\((docs\/[\w-]+\.md)\)/gm;

/**
 * Groups the pages as the README's tables and lists do, under the titles that it gives them.
 * The README itself comes first, and pages that it does not list come last.
 */
export function groupPages(pages: Page[], root: string): Group[] {
  const unlisted = new Map(pages.map((page) => [page.path, page]));
  const take = (source: string, title: string): Page[] =>
    unlisted.delete(placeOf(source)!) ? [{ path: placeOf(source)!, title }] : [];
  const sections = readFileSync(join(root, 'README.md'), 'utf8').split(GROUP_START);
  return [
    { label: '', pages: take('README.md', 'Overview') },
    ...sections.map((section) => ({
      label: section.split(/[|\n]/)[0].trim().replaceAll('`', ''),
      pages: [...section.matchAll(LISTED_PAGE)].flatMap(([, title, source]) =>
        take(source, title.replaceAll('`', '')),
      ),
    })),
    { label: 'More', pages: [...unlisted.values()] },
  ].filter((group) => group.pages.length);
}

const link = (here: string, { path, title }: Page, attributes = ''): string =>
  `<a href="${linkFrom(here, path)}"${attributes}>${escapeAttribute(title)}</a>`;

/** Links to all pages, and under the page `here` to its own sections. */
export function contentsHtml(groups: Group[], here: string, headings: HeadingData[]): string {
  const sections = headings
    .filter(({ level }) => level === 2)
    .map(({ id, raw }) => `<li><a href="#${id}">${escapeAttribute(raw)}</a></li>`)
    .join('');
  const item = (page: Page): string =>
    page.path === here
      ? `<li>${link(here, page, ' aria-current="page"')}${sections && `<ul>${sections}</ul>`}</li>`
      : `<li>${link(here, page)}</li>`;
  return groups
    .map(({ label, pages }) => {
      const heading = label && `<p>${escapeAttribute(label)}</p>`;
      return `${heading}<ul>${pages.map(item).join('')}</ul>`;
    })
    .join('\n');
}

/** Links to the pages before and after the page `here`. */
export function neighboursHtml(groups: Group[], here: string): string {
  const pages = groups.flatMap((group) => group.pages);
  const index = pages.findIndex(({ path }) => path === here);
  const [previous, next] = [pages[index - 1], pages[index + 1]];
  return [
    previous ? link(here, previous, ' rel="prev"') : '',
    next ? link(here, next, ' rel="next"') : '',
  ].join('');
}
