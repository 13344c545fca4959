// Converts what earlier versions stored. An old key is removed only after its copy has been written.
import { NOTHING_USED, tallyOf } from '../../engine/game.js';
import { encodeRules } from '../../engine/replay.js';
import { fromRecord, parseRecord, timeOf, VERSION } from '../saves/record.js';
import { FINISHED, ON_TIME, type Result } from '../saves/results.js';
import { slotName, type SlotId } from '../saves/slot.js';
import { PREFIX, toCount } from '../saves/store.js';
import { isFinished } from '../saves/versions.js';
import { dateOf } from './calendar.js';
import { resultOf, uncountedId } from './counting.js';
import type { Environment } from './environment.js';
import { PlayerHistory } from './history.js';
import { savesOfDays, sharedKey } from './slot-choice.js';

/** Version 1.2 stored a streak as runs of days since 1970, such as `20828-20841,20843-20852`. */
export function resultsOfRuns(runs: string): Result[] {
  const days = new Set<number>();
  for (const [, first, last] of runs.matchAll(/\b(\d{5})-(\d{5})\b/g)) {
    for (let day = Number(first); day <= Number(last); day++) days.add(day);
  }
  const flags = FINISHED | ON_TIME;
  return [...days].map((day) => ({ id: 'G', date: dateOf(day), flags, top: 1, score: 0 }));
}

function convertStreak(environment: Environment, id: SlotId, runs: string): boolean {
  const finished = savesOfDays(environment, id)
    .filter(({ game, resultId }) => !resultId && isFinished(game))
    .map(({ game }) => resultOf(game, uncountedId(game), game.seed));
  return PlayerHistory.of(environment, id).add([...resultsOfRuns(runs), ...finished]);
}

function convertBest({ saves }: Environment, id: SlotId, score: string): boolean {
  saves.best(id).raise(toCount(score));
  return saves.write(saves.best(id));
}

/** A save of format 1 has its moves on pages of 1,500, and the rest of them in `tail`. */
function convertSave({ saves }: Environment, id: SlotId, text: string): boolean {
  const old = parseRecord(text) as { id?: string; tail?: string; moves?: number };
  const slot = saves.slot(id);
  const pages = `moves:${slotName(id)}:`;
  slot.read();
  if (!slot.save || slot.save.time < timeOf(old)) {
    const count = Math.min(Math.floor(old.moves! / 1500), saves.store.keys(pages).length);
    let letters = '';
    for (let page = 0; page < count; page++)
      letters += saves.store.read(`${pages}${old.id}:${page}`);
    // Format 1 counted no restarts or hints, so it must not give back those that were used.
    const tally = tallyOf(slot.save?.game ?? NOTHING_USED);
    const record = { ...tally, ...old, letters: letters + old.tail };
    const save = fromRecord({ ...record, version: VERSION }, id.rules);
    if (!save || save.game.seed !== (id.seed ?? save.game.seed)) {
      saves.warn(`The save in ${PREFIX}save:${slotName(id)} is damaged.`);
      return false;
    }
    slot.set(save);
  }
  saves.write(slot);
  if (!slot.isUnwritten) for (const key of saves.store.keys(pages)) saves.store.remove(key);
  return !slot.isUnwritten;
}

export function migrate(environment: Environment, id: SlotId): void {
  const { store } = environment.saves;
  for (const [key, convert] of [
    [`best:${encodeRules(id.rules)}`, convertBest],
    [`save:${slotName(id)}`, convertSave],
    [`streak:${sharedKey(id)}`, convertStreak],
  ] as const) {
    const text = store.read(key);
    if (text !== null && convert(environment, id, text)) store.remove(key);
  }
}
