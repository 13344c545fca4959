import { begin, statusOf, type Game } from '../../engine/game.js';
import { encodeRules } from '../../engine/replay.js';
import { StoredBest } from '../saves/best.js';
import type { Kind } from '../saves/record.js';
import { Slot, slotName, type Place } from '../saves/slot.js';
import type { Store } from '../saves/store.js';
import { Streak } from '../saves/streak.js';
import { dayNumber, type Clock } from './calendar.js';

/** All that a match needs from outside. */
export interface World {
  store: Store;
  clock: Clock;
  randomSeed(): string;
  warn(message: string): void;
}

/** What outlives a sitting, so that it lasts even where nothing can be stored. */
export interface Memory {
  bests: Map<string, number>;
  streaks: Map<string, Streak>;
  /** Best scores and days that could not be stored. Each tries again, and tells if it worked. */
  debts: Map<string, () => boolean>;
}

export interface Seat extends Place {
  isDaily: boolean;
  /** Whether the host limits restarts, so that even a finished game must be remembered. */
  limitsRestarts(): boolean;
}

/** The game of one slot, kept in step with its save, its best score and its streak. */
export class Sitting {
  readonly seat: Seat;
  readonly streak: Streak;
  game: Game;
  /** When the game was last played, here or elsewhere; 0 if never. */
  playedAt = 0;
  /** Whether the last action could not be saved, and has not been since. */
  saveFailed = false;

  readonly #world: World;
  readonly #bests: Map<string, number>;
  readonly #debts: Memory['debts'];
  readonly #rulesKey: string;
  readonly #saves?: { slot: Slot; best: StoredBest };
  /** Not yet in the memory, because a mere look at storage must leave no trace. */
  #bestSeen = 0;
  /** Whether storage lacks this game: a write failed or was overtaken, or it is of format 1. */
  #isUnsaved = false;

  constructor(world: World, { bests, streaks, debts }: Memory, seat: Seat) {
    const store = seat.name === 'off' ? null : world.store;
    this.seat = seat;
    this.#world = world;
    this.#bests = bests;
    this.#debts = debts;
    this.#rulesKey = encodeRules(seat.rules);
    if (store)
      this.#saves = { slot: new Slot(store, seat), best: new StoredBest(store, seat.rules) };

    const streakKey = `${this.#rulesKey}:${seat.name ?? ''}`;
    this.streak = streaks.get(streakKey) ?? new Streak(store, seat.rules, seat.name);
    streaks.set(streakKey, this.streak);

    this.game = this.freshGame();
    this.catchUp(true);
  }

  get best(): number {
    const remembered = this.#bests.get(this.#rulesKey) ?? 0;
    return Math.max(remembered, this.#bestSeen, this.game.position.score);
  }

  freshGame(): Game {
    return begin(this.seat.rules, this.seat.seed ?? this.#world.randomSeed());
  }

  /** Takes up the stored game and best score. Only reads. Tells whether anything changed. */
  catchUp(alsoFromThisPage: boolean): boolean {
    const { best } = this;
    const hasNews = this.catchUpWithGame(alsoFromThisPage);
    this.#bestSeen = Math.max(best, this.#saves?.best.read() ?? 0);
    return hasNews || this.best > best;
  }

  /** The part of `catchUp` that is cheap enough to precede every action. */
  catchUpWithGame(alsoFromThisPage: boolean): boolean {
    const saved = this.#saves?.slot.news(this.game, alsoFromThisPage);
    if (!saved) return false;
    if (saved.time < this.playedAt) {
      this.#isUnsaved = true;
      return false;
    }
    this.#bestSeen = this.best;
    this.game = saved.game;
    this.playedAt = saved.time;
    this.#isUnsaved = saved.isOld;
    this.saveFailed = false;
    return true;
  }

  /** The game is in use from now on, and not merely looked at. */
  takeUp(): void {
    // A limit that came after the game ended must keep it from being removed too.
    if (this.#saves?.slot.kind === 'spare' && this.#kind() === 'limited') this.#isUnsaved = true;
    this.settle();
    this.#saves?.slot.markOpened(this.#world.clock.now());
  }

  /** Stores what is owed, unless a game that was played later has the slot. */
  settle(): void {
    const problem = this.#saves?.slot.takeProblem();
    if (problem) this.#world.warn(problem);
    this.#bests.set(this.#rulesKey, this.best);
    this.#payDebts();
    if (!this.#isUnsaved || this.#saves!.slot.timeOfOthers() > this.playedAt) return;
    if (this.#save()) this.saveFailed = false;
  }

  /** Takes the result of an action, and saves it. */
  record(game: Game): void {
    this.game = game;
    // Whatever the clock says, this comes after all that the slot has held.
    const afterOthers = (this.#saves?.slot.timeOfOthers() ?? 0) + 1;
    this.playedAt = Math.max(this.#world.clock.now(), this.playedAt, afterOthers);
    this.#payDebts();
    this.saveFailed = !this.#save();
    this.#bests.set(this.#rulesKey, this.best);
  }

  #payDebts(): void {
    for (const [name, pay] of this.#debts) if (pay()) this.#debts.delete(name);
  }

  /** Tries a write, and keeps it as a debt if it fails. */
  #store(name: string, write: () => boolean): boolean {
    const isStored = write();
    if (!isStored) this.#debts.set(name, write);
    return isStored;
  }

  #saveBest(stored: StoredBest): boolean {
    this.#bestSeen = Math.max(this.#bestSeen, stored.readQuickly());
    const { best } = this;
    return this.#store(this.#rulesKey, () => stored.raise(best));
  }

  #save(): boolean {
    const { game, seat, streak } = this;
    if (seat.isDaily && (game.position.wonAt > 0 || statusOf(game) === 'lost')) {
      this.#store(slotName(seat), () => streak.add(dayNumber(game.seed)));
    }
    if (!this.#saves) return true;
    // The best score goes first: the game that it came from may be the only other place it is in.
    const isSaved =
      this.#saveBest(this.#saves.best) &&
      this.#saves.slot.save(game, this.playedAt, this.#kind(), this.#world.clock.today());
    this.#isUnsaved = !isSaved;
    return isSaved;
  }

  #kind(): Kind {
    const isInPlay = this.game.position.moves > 0 && statusOf(this.game) !== 'lost';
    if (this.seat.isChallenge) return isInPlay ? 'challenge' : 'spare-challenge';
    if (this.seat.isDaily) return 'daily';
    if (isInPlay) return 'playing';
    return this.seat.limitsRestarts() ? 'limited' : 'spare';
  }
}
