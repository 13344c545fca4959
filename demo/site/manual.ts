// README.md and docs/*.md as pages, with the anchors that they have on GitHub.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked, Renderer, type RendererObject } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { escapeAttribute } from '../../src/authoring/escape.js';
import { folderFiles, namesIn, type SiteFile } from './folders.js';
import { linkFrom, menu, siteMenu, type Page } from './navigation.js';

/** Where a file of the project lies in the site; null if it is not published. */
function placeOf(source: string): string | null {
  if (source === 'README.md') return 'manual/index.html';
  if (source === 'demo/index.html') return 'index.html';
  if (source === 'LICENSE') return 'manual/LICENSE.txt';
  if (!/^docs\/./.test(source)) return null;
  return source.replace('docs/', 'manual/').replace(/\.md$/, '.html');
}

/** Gives a link's address in the site, or null for a file that only the repository has. */
function relink(address: string, source: string, root: string): string | null {
  if (/^([a-z][\w+.-]*:|#|\/\/)/i.test(address)) return address;
  const [, path, anchor] = /^([^#]*)(.*)$/s.exec(address)!;
  const target = posix.join(posix.dirname(source), decodeURI(path));
  if (!existsSync(join(root, target))) {
    // A slip in the docs must not keep the demo from starting. The site's test fails on it.
    console.warn(`${source} links to ${path}, and there is no such file.`);
    return address;
  }
  // A static host lists no folder, so the link gets its zip.
  const isFolder = statSync(join(root, target)).isDirectory();
  const place = placeOf(isFolder ? target.replace(/\/?$/, '.zip') : target);
  return place && encodeURI(linkFrom(placeOf(source)!, place)) + anchor;
}

function render(source: string, root: string): string {
  const usual = Renderer.prototype as Renderer;
  const relinked = (address: string): string | null => relink(address, source, root);
  const renderer: RendererObject = {
    link(token) {
      const href = relinked(token.href);
      return href
        ? usual.link.call(this, { ...token, href })
        : this.parser.parseInline(token.tokens);
    },
    image(token) {
      const href = relinked(token.href);
      return href ? usual.image.call(this, { ...token, href }) : escapeAttribute(token.text);
    },
    html: ({ text }) =>
      text.replace(/ (src|href)="([^"]*)"/g, (_, name: string, address: string) => {
        const href = relinked(address);
        return href ? ` ${name}="${href}"` : '';
      }),
    // What scrolls sideways must be within the keyboard's reach.
    code(token) {
      return usual.code.call(this, token).replace('<pre>', '<pre tabindex="0">');
    },
    table(token) {
      const table = usual.table.call(this, token).replace(/<th[^>]*><\/th>/g, '<td></td>');
      return `<div class="table" tabindex="0">${table}</div>`;
    },
  };
  const markdown = readFileSync(join(root, source), 'utf8');
  return new Marked(gfmHeadingId(), { renderer }).parse(markdown, { async: false });
}

function titleOf(source: string, root: string): string {
  if (source === 'README.md') return 'Overview';
  const heading = /^# (.+)$/m.exec(readFileSync(join(root, source), 'utf8'))?.[1];
  return heading?.replaceAll('`', '') ?? posix.basename(source, '.md');
}

/** A menu for each of the README's sections that list pages of the manual, in its order. */
function contents(root: string, here: string): string {
  const sections = readFileSync(join(root, 'README.md'), 'utf8').split(/^#+ /m);
  const menus = sections.map((section) => {
    const links = [...section.matchAll(/^- \[(.+?)\]\((docs\/[\w-]+\.md)\)/gm)];
    const pages = links.map(([, title, source]) => ({ title, path: placeOf(source)! }));
    const label = escapeAttribute(section.split('\n')[0]);
    return pages.length ? `<h2>${label}</h2>${menu(label, pages, here)}` : '';
  });
  return `<aside class="contents">${menus.join('')}</aside>`;
}

const page = ({ path, title }: Page, content: string, root: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeAttribute(title)}: 2048 for any page</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../style.css">
</head>
<body>
${siteMenu(path)}
<div class="manual">
<main class="prose">
${content}</main>
${contents(root, path)}
</div>
</body>
</html>
`;

/** The manual of the project in `root`, as pairs of a path in the site and its content. */
export function manualFiles(root: string): SiteFile[] {
  const docs = join(root, 'docs');
  const sources = ['README.md', 'LICENSE', ...namesIn(docs).map((name) => `docs/${name}`)];
  const isPage = (source: string): boolean => source.endsWith('.md');
  const pages = sources
    .filter(isPage)
    .map((source) => ({ source, path: placeOf(source)!, title: titleOf(source, root) }));
  return [
    ...pages.map((each): SiteFile => [each.path, page(each, render(each.source, root), root)]),
    ...sources
      .filter((source) => !isPage(source))
      .map((source): SiteFile => [placeOf(source)!, readFileSync(join(root, source))]),
    ...namesIn(docs, 'isDirectory').flatMap((name) =>
      folderFiles(join(docs, name), `manual/${name}`),
    ),
  ];
}
