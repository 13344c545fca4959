// Which slot a tag's options stand for.
import { encodeRules } from '../../engine/replay.js';
import { settleRules, type Rules } from '../../engine/rules.js';
import type { Save, SlotId } from '../saves/slot.js';
import { listKey } from '../saves/store.js';
import { dateOf, dayNumber, isDate, isRecent } from './calendar.js';
import type { Environment } from './environment.js';

export interface MatchOptions extends Rules {
  seed: string | null;
  timezone: string | null;
  storage: string | null;
  undos: number;
  revives: number;
  restarts: number;
}

/** For a daily game the seed is still `daily`, and has to be replaced by a date. */
export const slotFor = (options: MatchOptions, challenge?: string): SlotId => ({
  rules: settleRules(options),
  seed: challenge ?? options.seed,
  name: options.storage,
  isChallenge: challenge !== undefined,
});

const dateKey = ({ rules, name }: SlotId): string => `day:${listKey(encodeRules(rules), name)}`;

/** After midnight two tabs may play the games of two days, and a reload keeps each in its own. */
export function rememberDate({ tabStore }: Environment, id: SlotId): void {
  tabStore.write(dateKey(id), id.seed!);
}

/** The date of the daily game to open: today's, unless another day's was being played just now. */
export function dateToOpen(
  { saves, tabStore, clock }: Environment,
  id: SlotId,
  today: string,
): string {
  function playedJustNow(date: string): Save | null {
    const slot = saves.slot({ ...id, seed: date });
    slot.read();
    return slot.save?.kind === 'daily' && isRecent(slot.save.time, clock) ? slot.save : null;
  }

  const tabsDate = tabStore.read(dateKey(id));
  if (isDate(tabsDate) && playedJustNow(tabsDate)?.game.position.moves) return tabsDate;
  const yesterday = dateOf(dayNumber(today) - 1);
  const staysInYesterday = !playedJustNow(today) && playedJustNow(yesterday)?.game.position.moves;
  return staysInYesterday ? yesterday : today;
}
