// Works out which slot a tag's options stand for.
import { encodeRules } from '../../engine/replay.js';
import { settleRules, type Rules } from '../../engine/rules.js';
import { RECORDS, type Limits, type Save } from '../saves/record.js';
import { slotName, type SlotId } from '../saves/slot.js';
import { listKey } from '../saves/store.js';
import { addDays, isDate, isRecent } from './calendar.js';
import type { Environment } from './environment.js';

export interface MatchOptions extends Rules, Limits {
  seed: string | null;
  timezone: string | null;
  storage: string | null;
  stats: boolean;
}

/** For a daily game the seed is still `daily`, and has to be replaced by a date. */
export const slotFor = (options: MatchOptions, challenge?: string): SlotId => ({
  rules: settleRules(options),
  seed: challenge ?? options.seed,
  name: options.storage,
  isChallenge: challenge !== undefined,
});

/** The part of a storage key that all games with these rules and this `storage` name share. */
export const sharedKey = ({ rules, name }: SlotId): string => listKey(encodeRules(rules), name);

function readSave({ saves }: Environment, id: SlotId): Save | null {
  saves.slot(id).read();
  return saves.slot(id).save;
}

/** The stored saves of all days under these rules and this `storage` name, the earliest first. */
export function savesOfDays(environment: Environment, { rules, name }: SlotId): Save[] {
  const keys = environment.saves.store.keys(RECORDS).sort();
  return keys.flatMap((key) => {
    const id = { rules, name, seed: /"(\d{4}-\d\d-\d\d)"/.exec(key)?.[1] ?? null };
    return (isDate(id.seed) && key === RECORDS + slotName(id) && readSave(environment, id)) || [];
  });
}

/** After midnight two tabs may play the games of two days, and a reload keeps each in its own. */
export function rememberDate({ tabStore }: Environment, id: SlotId): void {
  tabStore.write(`day:${sharedKey(id)}`, id.seed!);
}

/** The date of the daily game to open: today's, unless another day's was being played just now. */
export function dateToOpen(environment: Environment, id: SlotId, today: string): string {
  function playedJustNow(date: string): Save | null {
    const save = readSave(environment, { ...id, seed: date });
    return save?.kind === 'daily' && isRecent(save.time, environment.clock) ? save : null;
  }

  const tabsDate = environment.tabStore.read(`day:${sharedKey(id)}`);
  if (tabsDate === today) return today;
  if (isDate(tabsDate) && playedJustNow(tabsDate)?.game.position.moves) return tabsDate;
  const yesterday = addDays(today, -1);
  const staysInYesterday = !playedJustNow(today) && playedJustNow(yesterday)?.game.position.moves;
  return staysInYesterday ? yesterday : today;
}
