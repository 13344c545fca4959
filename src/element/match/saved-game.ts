import { begin, statusOf, type Game } from '../../engine/game.js';
import { fingerprint } from '../../engine/random.js';
import { toReplay } from '../../engine/replay.js';
import type { BestScore } from '../saves/best-score.js';
import { OPENINGS, type Kind, type Limits, type Save } from '../saves/record.js';
import { FINISHED, ON_TIME, ONE_TRY } from '../saves/results.js';
import { slotName, type Slot, type SlotId } from '../saves/slot.js';
import { toCount } from '../saves/store.js';
import { continues, isFinished, replaces, withAction } from '../saves/versions.js';
import type { Action } from './action.js';
import { isDate } from './calendar.js';
import { gameToCount, resultOf } from './counting.js';
import type { Environment } from './environment.js';
import { PlayerHistory } from './history.js';
import { migrate } from './migration.js';
import type { MatchOptions } from './slot-choice.js';

/**
 * The version of a slot's game that one element shows. It is usually the slot's own version, but
 * two equal games on one page, called twins, play apart unless they are a day's game.
 */
export class SavedGame {
  readonly id: SlotId;
  /** The date of a daily game, or of a seed that is a date; otherwise null. */
  readonly date: string | null;
  readonly history: PlayerHistory;
  save: Save;

  readonly #environment: Environment;
  readonly #getOptions: () => MatchOptions;
  /** With `storage="off"` there is no slot, but for a day's game, whose slot is in memory. */
  readonly #slot: Slot | null;
  readonly #best: BestScore;
  readonly #unplayed: Save;
  /** The highest best score that this element has shown. It outlasts a cleared storage. */
  #shownBest = 0;
  /** The limits that other tags, or earlier visits, have put on this day's game. */
  #inheritedLimits?: Partial<Limits>;
  #sitting?: { id: string; last: Save };

  constructor(environment: Environment, id: SlotId, getOptions: () => MatchOptions) {
    this.id = id;
    this.date = !id.isChallenge && isDate(id.seed) ? id.seed : null;
    this.history = PlayerHistory.of(environment, id);
    this.#environment = environment;
    this.#getOptions = getOptions;
    this.#slot = id.name === 'off' && !this.date ? null : environment.saves.slot(id);
    this.#best = environment.saves.best(id);
    this.save = this.#unplayed = { game: this.newGame(), time: 0, sittings: {} };
    migrate(environment, id);
    this.read();
  }

  get game(): Game {
    return this.save.game;
  }

  get isPlayed(): boolean {
    return this.save !== this.#unplayed;
  }

  get best(): number {
    return Math.max(this.#best.value, this.#shownBest, this.game.position.score);
  }

  get limits(): Limits {
    const limit = (name: keyof Limits): number =>
      Math.min(this.#getOptions()[name], this.#inheritedLimits?.[name] ?? Infinity);
    return { undos: limit('undos'), revives: limit('revives'), restarts: limit('restarts') };
  }

  /** Whether this day's only try has been played, although its save is no longer here. */
  get isSpent(): boolean {
    if (!this.date || this.game.position.moves || this.save.resultId) return false;
    const wanted = this.limits.restarts ? FINISHED | ONE_TRY : FINISHED;
    const { all } = this.history.days;
    return all.some(({ date, flags }) => date === this.date && (flags & wanted) === wanted);
  }

  /** Whether storage lacks this version, because it is full or holds a twin's version. */
  get saveFailed(): boolean {
    const slot = this.#slot;
    if (!slot?.save || this.id.name === 'off') return false;
    return slot.isUnwritten || !continues(slot.save, this.save);
  }

  newGame(): Game {
    return begin(this.id.rules, this.id.seed ?? this.#environment.randomSeed());
  }

  /** Reading the best score searches all keys, so it is left out before each action. */
  read({ withBest = true } = {}): void {
    this.#slot?.read();
    this.history.markStale();
    if (withBest) this.#best.read();
  }

  /** Shows the slot's version if that is due. Tells whether the game or the best has changed. */
  adopt(withTwins: boolean): boolean {
    const [own, shownBest, latest] = [this.save, this.#shownBest, this.#slot?.save];
    if (latest && !continues(own, latest)) {
      // Whoever stored a version has applied the rule already, so only a twin's is judged here.
      const isTwin = this.#slot!.isFromThisPage && !this.date;
      if (!isTwin || (withTwins && replaces(latest, own))) this.save = latest;
      this.#inheritedLimits = latest.limits;
    }
    this.#shownBest = this.best;
    return this.save !== own || this.#shownBest !== shownBest;
  }

  /** Puts the game into use, which also puts off its eviction. */
  open(): void {
    this.adopt(true);
    this.writeBack();
    this.#markUsed(this.#environment.clock.now());
  }

  /** Retries failed writes. Writes the game again if it was evicted, or overtaken by a slow tab. */
  writeBack(): void {
    const [own, latest] = [this.save, this.#slot?.save];
    const isMissing = !latest || (continues(own, latest) && !continues(latest, own));
    // A limit that came after the game had ended must keep it from eviction too.
    const isNowLimited = own === latest && own.kind === 'spare' && this.#kind === 'limited';
    if (this.#slot && this.isPlayed && (isMissing || isNowLimited)) this.#write(own);
    else this.#environment.saves.write();
  }

  /** Saves the game that an action has led to, and records its result. */
  play(game: Game, type: Action['type']): void {
    const { save: before, best, limits } = this;
    const isLoaded = type === 'load' && toReplay(game) !== toReplay(before.game);
    const isOtherTry =
      game.seed !== before.game.seed || game.restartsUsed !== before.game.restartsUsed;
    const isSameTry = !(type === 'restart' || (isLoaded && isOtherTry));
    const save: Save = isSameTry ? { ...before, game } : { game, time: 0, sittings: {} };
    // Loading the game that is already on the board is not playing it.
    if (type !== 'load' || isLoaded || !this.isPlayed) save.time = this.#environment.clock.now();
    if (isLoaded) save.loaded = game.position.moves > 0;
    if (this.date && limits.restarts < Infinity) save.limits = limits;
    // A save from version 1.2 lacks this field, and its own score may be the best.
    save.bestBefore ??= !isSameTry || best > before.game.position.score ? best : 0;
    save.reviewed = undefined;

    const counted = type === 'load' && !isLoaded ? null : gameToCount(type, before, game, this.id);
    if (counted) this.#addResult(counted.game, counted.id);
    if (counted && type === 'move') save.resultId = counted.id;
    this.update(save);
  }

  /** Saves a new version that follows the one which is shown. */
  update(save: Save): void {
    const isSameSitting = this.#sitting?.last === this.save;
    const id = isSameSitting
      ? this.#sitting!.id
      : `s${fingerprint(this.#environment.randomSeed())}`;
    this.#write({ ...save, sittings: withAction(this.save, id) });
    this.#sitting = { id, last: this.save };
  }

  /** Takes a version from another device, if the rule allows that or the player wants it. */
  import(save: Save, isWanted: boolean): boolean {
    if (!isWanted && !replaces(save, this.save)) {
      // Otherwise this version could be evicted, and the same backup would then bring the other.
      if (save.time > this.save.time) this.#markUsed(save.time);
      return false;
    }
    this.#inheritedLimits = save.limits;
    this.#write(save, false);
    return true;
  }

  raiseBest(score: number): void {
    this.#best.raise(score);
    this.#shownBest = this.best;
    this.#environment.saves.write(this.#best);
    this.#environment.saves.notify();
  }

  #markUsed(time: number): void {
    const { store } = this.#environment.saves;
    const key = OPENINGS + slotName(this.id);
    if (this.isPlayed && time > toCount(store.read(key))) store.write(key, `${time}`);
  }

  /** A save that is in use is safe from eviction. An imported one may be the oldest, and go. */
  #write(save: Save, isInUse = true): void {
    const { saves, clock } = this.#environment;
    const [before, latest, best] = [this.save, this.#slot?.save, this.#best.value];
    this.save = { ...save };
    this.save.kind = this.#kind;
    this.#best.raise((this.#shownBest = this.best));
    if (!latest || continues(before, latest) || replaces(save, latest)) this.#slot?.set(this.save);
    saves.write(this.#slot ?? this.#best);
    // Only a save that is new to its kind can make that kind too many.
    if (this.#slot?.save?.kind !== latest?.kind) {
      saves.evict(isInUse ? slotName(this.id) : null, clock.today(this.#getOptions().timezone));
    }
    if (this.date || this.#best.value !== best) saves.notify(this);
  }

  #addResult(game: Game, id: string): void {
    const { date, history } = this;
    const options = this.#getOptions();
    if (!date && !options.stats) return;
    const isOnTime = date && isFinished(game) && history.isOnTime(options, date);
    const flags = (isOnTime ? ON_TIME : 0) | (date && !this.limits.restarts ? ONE_TRY : 0);
    history.add([resultOf(game, id, date, flags)]);
  }

  get #kind(): Kind {
    const { seed, timezone } = this.#getOptions();
    const isInPlay = this.game.position.moves > 0 && statusOf(this.game) !== 'lost';
    if (this.id.isChallenge) return isInPlay ? 'challenge' : 'spare-challenge';
    if (seed === 'daily') return 'daily';
    if (isInPlay) return 'playing';
    if (this.limits.restarts < Infinity) return 'limited';
    return this.date === this.#environment.clock.today(timezone) ? 'daily' : 'spare';
  }
}
