import { begin, statusOf, type Game } from '../../engine/game.js';
import type { BestScore } from '../saves/best-score.js';
import type { Kind } from '../saves/record.js';
import type { Save, Slot, SlotId } from '../saves/slot.js';
import type { Streak } from '../saves/streak.js';
import { dayNumber, isDate } from './calendar.js';
import type { Environment } from './environment.js';
import type { MatchOptions } from './slot-choice.js';

/** Whose play to take up. Equal games on one page play apart, so it is mostly the first. */
export type Origin = 'other-tabs' | 'anywhere';

/** Whether a game has been won, or is lost. */
export const isFinished = (game: Game): boolean =>
  game.position.wonAt > 0 || statusOf(game) === 'lost';

/**
 * One element's game in one slot. The page's owners hold what is saved; this holds only which save
 * the element shows, because two equal games on a page play apart.
 */
export class SavedGame {
  readonly id: SlotId;

  readonly #environment: Environment;
  readonly #getOptions: () => MatchOptions;
  /** Null with `storage="off"`. */
  readonly #slot: Slot | null;
  readonly #best: BestScore;
  readonly #streak: Streak;
  /** The game while there is no save. */
  readonly #unplayed: Game;
  /** Undefined until the first `adopt`: so long, the element shows whatever the slot holds. */
  #adopted?: Save | null;
  /** The best score at the last `adopt` or write. It stays even if the storage is cleared. */
  #adoptedBest = 0;

  constructor(environment: Environment, id: SlotId, getOptions: () => MatchOptions) {
    const { saves } = environment;
    this.id = id;
    this.#environment = environment;
    this.#getOptions = getOptions;
    this.#slot = id.name === 'off' ? null : saves.slot(id);
    this.#best = saves.best(id);
    this.#streak = saves.streak(id);
    this.#unplayed = this.newGame();
    this.read();
  }

  get #save(): Save | null {
    return (this.#adopted === undefined ? this.#slot?.save : this.#adopted) ?? null;
  }

  get game(): Game {
    return this.#save?.game ?? this.#unplayed;
  }

  /** When the game was last played, here or elsewhere; 0 if never. */
  get playedAt(): number {
    return this.#save?.time ?? 0;
  }

  get isLoaded(): boolean {
    return !!this.#save?.isLoaded;
  }

  get best(): number {
    return Math.max(this.#best.value, this.#adoptedBest, this.game.position.score);
  }

  get bestBefore(): number {
    return this.#save?.bestBefore ?? 0;
  }

  get streak(): number {
    return this.#streak.lengthOn(dayNumber(this.#today));
  }

  /** The date of a daily game, or of a seed that is one; otherwise null. */
  get date(): string | null {
    const { seed, isChallenge } = this.id;
    return !isChallenge && isDate(seed) ? seed : null;
  }

  /** Whether finishing this game now adds its day to the streak. */
  get countsForStreak(): boolean {
    return this.#getOptions().seed === 'daily' || [0, 1].includes(this.#age);
  }

  get #today(): string {
    return this.#environment.clock.today(this.#getOptions().timezone);
  }

  get saveFailed(): boolean {
    return !!this.#slot?.isUnwritten;
  }

  newGame(): Game {
    return begin(this.id.rules, this.id.seed ?? this.#environment.randomSeed());
  }

  /** The part of `read` that is cheap enough to precede every action. */
  readSlot(): void {
    this.#slot?.read();
  }

  read(): void {
    this.readSlot();
    this.#best.read();
    this.#streak.read();
  }

  /** Takes the slot's game if it was played later. Tells whether the game or the best has changed. */
  adopt(from: Origin): boolean {
    const [own, ownBest, latest] = [this.#save, this.#adoptedBest, this.#slot?.save];
    const isWanted = latest && (from === 'anywhere' || !latest.isFromThisPage);
    this.#adopted = isWanted && latest.time >= this.playedAt ? latest : own;
    this.#adoptedBest = this.best;
    return this.#adopted !== own || this.#adoptedBest !== ownBest;
  }

  /** Puts the game into use, which also puts off its eviction. */
  open(): void {
    this.adopt('anywhere');
    this.writeBack();
    this.#slot?.markOpened(this.#environment.clock.now());
  }

  /** Writes what is pending, and the game too if its slot has lost it or has it in an old form. */
  writeBack(): void {
    const own = this.#save;
    if (own && this.#slot && this.#isMissing(own, this.#slot.save)) this.#write(own);
    else this.#environment.saves.write();
  }

  /** Takes the result of an action, or a game that was played elsewhere at `playedAt`, and saves it. */
  commit(game: Game, playedAt = this.#environment.clock.now(), isLoaded = false): void {
    const { saves } = this.#environment;
    const { best, streak } = this;
    const kindBefore = this.#slot?.save?.kind;
    // A game may have come from a device whose clock is ahead, and what follows it is still later.
    const after = this.playedAt > playedAt ? this.playedAt + 1 : playedAt;
    const time = this.#slot?.nextTime(after) ?? after;
    const isNew = !this.#save || game.restartsUsed !== this.game.restartsUsed;
    const bestBefore = isNew ? best : this.#save.bestBefore;
    this.#write({ game, time, isLoaded, bestBefore, isFromThisPage: true });
    // Only a save that is new to its kind can make that kind too many.
    if (this.#slot && this.#slot.save?.kind !== kindBefore) saves.evict(this.id, this.#today);
    if (this.best !== best || this.streak !== streak) saves.notify();
  }

  #isMissing(own: Save, latest: Save | null): boolean {
    if (own !== latest) return !latest || latest.time < own.time;
    // A limit that came after the game had ended must keep it from eviction too.
    return !own.kind || (own.kind === 'spare' && this.#kindOf(own.game) === 'limited');
  }

  #write(save: Save): void {
    const { game } = save;
    if (isFinished(game) && this.countsForStreak) this.#streak.add(dayNumber(game.seed));
    this.#adoptedBest = Math.max(this.best, game.position.score);
    this.#best.raise(this.#adoptedBest);
    this.#adopted = { ...save, kind: this.#kindOf(game) };
    this.#slot?.set(this.#adopted);
    // A slot writes the best score itself, before the game.
    this.#environment.saves.write(this.#streak, this.#slot ?? this.#best);
  }

  /** How many days ago the date in the seed was; NaN for any other seed. */
  get #age(): number {
    const { date } = this;
    return date ? dayNumber(this.#today) - dayNumber(date) : NaN;
  }

  #kindOf(game: Game): Kind {
    const { seed, restarts } = this.#getOptions();
    const isInPlay = game.position.moves > 0 && statusOf(game) !== 'lost';
    if (this.id.isChallenge) return isInPlay ? 'challenge' : 'spare-challenge';
    if (seed === 'daily') return 'daily';
    if (isInPlay) return 'playing';
    if (restarts < Infinity) return 'limited';
    return this.#age === 0 ? 'daily' : 'spare';
  }
}
