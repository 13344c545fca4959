// Players with statistics, on devices in memory.
import { checkBackup, makeBackup, mergeBackup } from '../../dist/esm/extras/stats/backup.js';
import { statisticsOf } from '../../dist/esm/extras/stats/saved-statistics.js';
import { Site } from '../match/site.js';

export const MINI = { stats: true, rows: 3, columns: 3, goal: 32 };

export const statistics = ({ current }) => statisticsOf(current.environment, current.saved);
export const backupOf = ({ current }) => makeBackup(current);

export function load(match, text) {
  const checked = checkBackup(match.current, text);
  return checked?.ok ? mergeBackup(match, checked) : checked;
}

export function device(name, attributes = MINI) {
  const site = new Site(name);
  return Object.assign(site.open(attributes), { site });
}
