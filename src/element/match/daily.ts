import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import { isWhole, timeOf } from '../saves/record.js';
import { slotName } from '../saves/slot.js';
import type { Store } from '../saves/store.js';
import { listSaves } from '../saves/tidy.js';
import { isRecent, type Clock } from './calendar.js';

/** The date of the daily game to open: today's, unless another day's was being played just now. */
export function dateToOpen(store: Store, clock: Clock, rules: Rules, name: string | null): string {
  const today = clock.today();
  const recent = listSaves(store, `["${encodeRules(rules)}"`)
    .filter(({ found }) => found.kind === 'daily' && isRecent(timeOf(found), clock))
    .flatMap(({ slot, found }) =>
      isWhole(found) && slot === slotName({ rules, seed: found.seed, name }) ? [found] : [],
    )
    .sort((a, b) => b.time - a.time || Number(b.seed === today) - Number(a.seed === today));
  if (recent.some(({ seed, moves }) => seed === today && moves)) return today;
  const [last] = recent;
  return last?.moves && /^\d{4}-\d\d-\d\d$/.test(last.seed) ? last.seed : today;
}
