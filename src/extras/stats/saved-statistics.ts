import type { Environment } from '../../element/match/environment.js';
import type { Game2048Statistics } from '../../element/plugin-registry.js';
import type { SavedGame } from '../../element/match/saved-game.js';
import { isCount, parseRecord } from '../../element/saves/record.js';
import type { Owner } from '../../element/saves/saves.js';
import type { SlotId } from '../../element/saves/slot.js';
import { listKey, type Store } from '../../element/saves/store.js';
import { encodeRules } from '../../engine/replay.js';
import { isGameLog, mergeLogs, totalsOf, withResult } from './game-log.js';
import type { GameLog, Result } from './game-log.js';

interface StatisticsRecord {
  device: string;
  longestStreak: number;
  log: GameLog;
}

/** The page's owner of the statistics for one set of rules and one storage name. */
export class SavedStatistics implements Owner {
  /** What is stored, with all that is still to be written. */
  log: GameLog = {};
  longestStreak = 0;

  readonly #store: Store;
  readonly #key: string;
  /** Stored with the log, so that a browser which has lost that starts as a new device. */
  #device: string;
  #text: string | null = null;
  /** What storage lacks: the logs of backups, and results by their game's id. */
  #pendingLog: GameLog = {};
  readonly #pendingResults: [string, Result][] = [];

  constructor(store: Store, key: string, device: string) {
    this.#store = store;
    this.#key = key;
    this.#device = device;
  }

  read(): void {
    const text = this.#store.read(this.#key);
    if (text === this.#text) return;
    this.#text = text;
    const { device, longestStreak, log } = parseRecord(text) as Partial<StatisticsRecord>;
    // Cleared or damaged: what this page knows is written again with the next game.
    if (!isGameLog(log) || !isCount(longestStreak) || !/^d-[\w-]{1,20}$/.test(`${device}`)) return;
    this.#device = device!;
    this.longestStreak = Math.max(this.longestStreak, longestStreak);
    this.log = mergeLogs(log, this.#pendingLog);
    for (const [id, result] of this.#pendingResults) this.#apply(id, result);
  }

  count(id: string, result: Result): void {
    this.#pendingResults.push([id, result]);
    this.#apply(id, result);
  }

  merge(log: GameLog): void {
    this.#pendingLog = mergeLogs(this.#pendingLog, log);
    this.log = mergeLogs(this.log, log);
  }

  raiseLongestStreak(length: number): void {
    this.longestStreak = Math.max(this.longestStreak, length);
  }

  write(): boolean {
    this.read();
    const { longestStreak, log } = this;
    const text = JSON.stringify({
      device: this.#device,
      longestStreak,
      log,
    } satisfies StatisticsRecord);
    if (text !== this.#text && !this.#store.write(this.#key, text)) return false;
    this.#text = text;
    this.#pendingLog = {};
    this.#pendingResults.length = 0;
    return true;
  }

  #apply(id: string, result: Result): void {
    this.log = withResult(this.log, this.#device, id, result);
  }
}

/** Read at first use. */
export function savedStatistics(
  environment: Environment,
  { rules, name }: SlotId,
): SavedStatistics {
  const { saves } = environment;
  const key = `stats1:${listKey(encodeRules(rules), name)}`;
  return saves.owner(key, () => {
    const owner = new SavedStatistics(saves.store, key, `d-${environment.randomSeed()}`);
    owner.read();
    return owner;
  });
}

export function statisticsOf(environment: Environment, saved: SavedGame): Game2048Statistics {
  const { log, longestStreak } = savedStatistics(environment, saved.id);
  const { played = 0, won = 0, ...tiles } = totalsOf(log);
  return {
    played,
    won: Math.min(won, played),
    best: saved.best,
    streak: saved.streak,
    longestStreak: Math.max(longestStreak, environment.saves.streak(saved.id).longest),
    topTiles: Object.fromEntries(Object.entries(tiles).filter(([, count]) => count > 0)),
  };
}
