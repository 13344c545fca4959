import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zipSync } from 'fflate';

/** The names of the files, or with `isDirectory` of the folders, in a folder. None is hidden. */
export const namesIn = (folder, kind = 'isFile') =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry[kind]() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort();

/** A folder's files under `place` in the site, and beside them a zip of it, to download. */
export function folderFiles(folder, place) {
  const files = namesIn(folder).map((name) => [name, readFileSync(join(folder, name))]);
  return [
    ...files.map(([name, content]) => [`${place}/${name}`, content]),
    [`${place}.zip`, zipSync({ [basename(folder)]: Object.fromEntries(files) })],
  ];
}
