// Where the project's files lie in the site, and how the docs' links lead there.
import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { linkFrom } from './navigation.js';

/** Where a file of the project lies in the site; null if it is not published. */
export function placeOf(source: string): string | null {
  if (source === 'README.md') return 'manual/index.html';
  if (/^demo\/[^/]+\.html$/.test(source)) return posix.basename(source);
  if (source === 'LICENSE') return 'manual/LICENSE.txt';
  if (!/^docs\/./.test(source)) return null;
  return source.replace('docs/', 'manual/').replace(/\.md$/, '.html');
}

/** Gives a link's address in the site, or null for a file that only the repository has. */
export function relink(address: string, source: string, root: string): string | null {
  if (/^([a-z][\w+.-]*:|#|\/\/)/i.test(address)) return address;
  const [, path, anchor] = /^([^#]*)(.*)$/s.exec(address)!;
  const target = posix.join(posix.dirname(source), decodeURI(path));
  if (!existsSync(join(root, target))) {
    // A dead link only gives a warning, so that `npm start` still works. The site's test fails on it.
    console.warn(`${source} links to ${path}, and there is no such file.`);
    return address;
  }
  // A static host cannot list a folder, so a link to one leads to a zip of it.
  const isFolder = statSync(join(root, target)).isDirectory();
  const place = placeOf(isFolder ? target.replace(/\/?$/, '.zip') : target);
  return place && encodeURI(linkFrom(placeOf(source)!, place)) + anchor;
}
