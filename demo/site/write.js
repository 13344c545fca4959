// The site: the demo's pages, the manual and the built files in one folder, linked relatively.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { folderFiles, namesIn } from './folders.js';
import { manualFiles } from './manual.js';
import { siteMenu } from './navigation.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DEMO = join(ROOT, 'demo');
export const SITE = join(ROOT, 'site');

const MODULE = /<script type="module" src="([^"]+)">/g;
const STYLESHEET = /<link rel="stylesheet" href="([^"]+)"/g;
const BUILT_FILE = /"\.\.\/(dist\/[^"]+)"/g;

const matches = (html, pattern) => [...html.matchAll(pattern)].map(([, path]) => path);

/** One classic script, which runs whatever type a host sends it as, and from a disk. */
const bundle = (path) =>
  buildSync({ entryPoints: [join(DEMO, path)], absWorkingDir: ROOT, bundle: true, write: false })
    .outputFiles[0].contents;

/** A page, and the files that it names. */
function pageFiles(name) {
  const html = readFileSync(join(DEMO, name), 'utf8');
  const page = html
    .replace('<!-- navigation -->', siteMenu(name))
    .replace(MODULE, '<script defer src="$1">')
    .replace(BUILT_FILE, '"$1"');
  return [
    [name, page],
    ...matches(html, MODULE).map((path) => [path, bundle(path)]),
    ...matches(html, STYLESHEET).map((path) => [path, readFileSync(join(DEMO, path))]),
    ...matches(html, BUILT_FILE).map((path) => [path, readFileSync(join(ROOT, path))]),
  ];
}

/** Replaces `folder` with the site. If that cannot be made, the folder stays as it was. */
export function writeSite(folder = SITE) {
  const pages = namesIn(DEMO).filter((name) => name.endsWith('.html'));
  const sets = namesIn(join(DEMO, 'skins'), 'isDirectory');
  const files = new Map([
    ...pages.flatMap(pageFiles),
    ...sets.flatMap((set) => folderFiles(join(DEMO, 'skins', set), `skins/${set}`)),
    ...manualFiles(ROOT),
  ]);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
