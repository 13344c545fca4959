// The site: the demo's pages, the manual and the built files in one folder, linked relatively.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { placeholderCss } from '../../src/authoring/placeholder.js';
import { folderFiles, namesIn, type SiteFile } from './folders.js';
import { manualFiles } from './manual.js';
import { siteMenu } from './navigation.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DEMO = join(ROOT, 'demo');
const SKINS = join(ROOT, 'src/authoring/skins');
export const SITE = join(ROOT, 'site');

const MODULE = /<script type="module" src="([^"]+)\.ts">/g;
const STYLESHEET = /<link rel="stylesheet" href="([^"]+)"/g;
const BUILT_FILE = /"\.\.\/(dist\/[^"]+)"/g;

const matches = (html: string, pattern: RegExp): string[] =>
  [...html.matchAll(pattern)].map(([, path]) => path);

/** Bundles a classic script. Unlike a module, that also runs from a disk, or under a wrong MIME type. */
const bundle = (path: string): Uint8Array =>
  buildSync({ entryPoints: [join(DEMO, path)], absWorkingDir: ROOT, bundle: true, write: false })
    .outputFiles[0].contents;

/** A page, and the files that it names. */
function pageFiles(name: string): SiteFile[] {
  const html = readFileSync(join(DEMO, name), 'utf8');
  const page = html
    .replace('<!-- navigation -->', siteMenu(name))
    .replace(/<p id="unbuilt">.*?<\/p>/s, '')
    .replace(MODULE, '<script defer src="$1.js">')
    .replace(BUILT_FILE, '"$1"');
  return [
    [name, page],
    ...matches(html, MODULE).map((path): SiteFile => [`${path}.js`, bundle(`${path}.ts`)]),
    ...matches(html, STYLESHEET).map((path): SiteFile => [path, readFileSync(join(DEMO, path))]),
    ...matches(html, BUILT_FILE).map((path): SiteFile => [path, readFileSync(join(ROOT, path))]),
  ];
}

/** The files that a snippet may hold. They come as a script, because a page on a disk cannot fetch. */
function packedFiles(files: Map<string, SiteFile[1]>): string {
  const packed = [...files]
    .filter(([path]) => /^dist\/.*\.js$|^skins\/.*\.svg$/.test(path))
    .map(([path, content]) => {
      const type = path.endsWith('.js') ? 'text/javascript' : 'image/svg+xml';
      return [path, `data:${type};base64,${Buffer.from(content).toString('base64')}`];
    });
  return `var packedFiles = ${JSON.stringify(Object.fromEntries(packed))};`;
}

/** Replaces `folder` with the site. If that cannot be made, the folder stays as it was. */
export async function writeSite(folder = SITE): Promise<void> {
  const pages = namesIn(DEMO).filter((name) => name.endsWith('.html'));
  const sets = namesIn(SKINS, 'isDirectory');
  const files = new Map([
    ...pages.flatMap(pageFiles),
    ...sets.flatMap((set) => folderFiles(join(SKINS, set), `skins/${set}`)),
    ...(await manualFiles(ROOT)),
  ]);
  files.set('style.css', `${placeholderCss()}\n${readFileSync(join(DEMO, 'style.css'), 'utf8')}`);
  files.set('builder/packed-files.js', packedFiles(files));
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
