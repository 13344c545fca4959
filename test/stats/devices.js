// Players with statistics, on devices in memory.
import { makeBackup, mergeBackup } from '../../dist/esm/extras/backup/merge.js';
import { Site } from '../match/site.js';

export { statisticsOf as statistics } from '../../dist/esm/extras/stats/statistics.js';

export const MINI = { stats: true, rows: 3, columns: 3, goal: 32 };

export const tagOf = (match) => ({ match, options: () => match.options });
export const backupOf = (match) => makeBackup(tagOf(match));

/** With an answer it merges as the panel does, and without one as the method `load` does. */
export const load = (match, text, answer) => mergeBackup(tagOf(match), text, answer);

export function device(name, attributes = MINI) {
  const site = new Site(name);
  return Object.assign(site.open(attributes), { site });
}

/** A second browser that begins with a copy of the first one's storage. */
export function copyOf({ site }, name, attributes = MINI) {
  const copy = Object.assign(new Site(name), { items: new Map(site.items), time: site.time });
  return Object.assign(copy.open(attributes), { site: copy });
}
