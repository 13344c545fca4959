import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zipSync } from 'fflate';

/** A path in the site, and its content. */
export type SiteFile = [path: string, content: string | Uint8Array];

/** The names of the files, or with `isDirectory` of the folders, in a folder. None is hidden. */
export const namesIn = (folder: string, kind: 'isFile' | 'isDirectory' = 'isFile'): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry[kind]() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort();

/** A folder's files under `place` in the site, and beside them a zip of it, to download. */
export function folderFiles(folder: string, place: string): SiteFile[] {
  const files = namesIn(folder).map((name) => [name, readFileSync(join(folder, name))] as const);
  return [
    ...files.map(([name, content]): SiteFile => [`${place}/${name}`, content]),
    [`${place}.zip`, zipSync({ [basename(folder)]: Object.fromEntries(files) })],
  ];
}
