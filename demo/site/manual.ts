// The manual: README.md and docs/*.md as pages of the site, with their examples and search index.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { escapeAttribute } from '../../src/authoring/escape.js';
import { folderFiles, namesIn, type SiteFile } from './folders.js';
import { contentsHtml, groupPages, neighboursHtml, type Group } from './manual-contents.js';
import { placeOf } from './manual-places.js';
import { renderArticle, type Article } from './markdown.js';
import { siteMenu, type Page } from './navigation.js';
import { searchFiles } from './search-index.js';

/** The scripts and stylesheets of the manual's pages and of its live examples. */
function browserFiles(): SiteFile[] {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL('../manual', import.meta.url)),
    entryPoints: ['manual.ts', 'manual.css', 'example.ts', 'example.css'],
    outdir: '.',
    bundle: true,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => [`manual/${basename(path)}`, contents]);
}

function titleOf(source: string, root: string): string {
  if (source === 'README.md') return 'Overview';
  const heading = /^# (.+)$/m.exec(readFileSync(join(root, source), 'utf8'))?.[1];
  return heading?.replaceAll('`', '') ?? basename(source, '.md');
}

const pageHtml = ({ path, title }: Page, article: Article, groups: Group[]): string =>
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeAttribute(title)}: 2048 for any page</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../style.css">
<link rel="stylesheet" href="manual.css">
<script defer src="manual.js"></script>
</head>
<body>
<a class="skip" href="#article">Skip to the article</a>
${siteMenu(path)}
<div class="manual">
<div class="sidebar">
<form id="search" role="search">
<input type="search" aria-label="Search the manual" placeholder="Search the manual" autocomplete="off" autocapitalize="off" spellcheck="false">
<div id="found" hidden><p role="status"></p><ol></ol></div>
</form>
<nav aria-label="Manual">
<button class="quiet" popovertarget="contents">Contents</button>
<div id="contents" popover>
<button class="quiet" popovertarget="contents" popovertargetaction="hide">Close</button>
${contentsHtml(groups, path, article.headings)}
</div>
</nav>
</div>
<main id="article" class="prose" data-pagefind-body data-pagefind-meta="title:${escapeAttribute(title)}">
${article.html}
<nav class="neighbours" aria-label="Previous and next page" data-pagefind-ignore>${neighboursHtml(groups, path)}</nav>
</main>
</div>
</body>
</html>
`;

/** The manual of the project in `root`, as pairs of a path in the site and its content. */
export async function manualFiles(root: string): Promise<SiteFile[]> {
  const docs = join(root, 'docs');
  const sources = ['README.md', 'LICENSE', ...namesIn(docs).map((name) => `docs/${name}`)];
  const isPage = (source: string): boolean => source.endsWith('.md');
  const pages = sources
    .filter(isPage)
    .map((source) => ({ source, path: placeOf(source)!, title: titleOf(source, root) }));
  const groups = groupPages(pages, root);

  const pageFiles: SiteFile[] = [];
  const exampleFiles: SiteFile[] = [];
  // The pages are rendered in turn, because marked-gfm-heading-id keeps one list of headings.
  for (const page of pages) {
    const article = await renderArticle(page.source, root);
    pageFiles.push([page.path, pageHtml(page, article, groups)]);
    exampleFiles.push(...article.files);
  }
  return [
    ...pageFiles,
    ...exampleFiles,
    ...browserFiles(),
    ...(await searchFiles(pageFiles)),
    ...sources
      .filter((source) => !isPage(source))
      .map((source): SiteFile => [placeOf(source)!, readFileSync(join(root, source))]),
    ...namesIn(docs, 'isDirectory').flatMap((name) =>
      folderFiles(join(docs, name), `manual/${name}`),
    ),
  ];
}
