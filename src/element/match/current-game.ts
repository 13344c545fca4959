import { canUndo, statusOf, type Game } from '../../engine/game.js';
import { Saves } from '../saves/saves.js';
import { slotName } from '../saves/slot.js';
import { NO_STORE } from '../saves/store.js';
import { isRecent } from './calendar.js';
import type { Environment } from './environment.js';
import { SavedGame, type Origin } from './saved-game.js';
import { dateToOpen, rememberDate, slotFor, type MatchOptions } from './slot-choice.js';

export interface CurrentGameHost {
  /** The seed of a challenge link, to play in place of the reader's own game. */
  challenge: () => string | undefined;
  /** Hears of a change that is not play. Without a cause, it needs a render but no event. */
  changed(cause?: 'options' | 'sync' | 'day'): void;
}

/**
 * Keeps the right game in an element as its options, the day and other tabs change.
 *
 * The first use reads the slot, by which time all options are in. Until `open`, which the first
 * render or action calls, nothing is written and no change is reported.
 */
export class CurrentGame {
  options: MatchOptions;
  isOpen = false;
  /** A game that was taken off the page gives way to an equal one that has replaced it. */
  isRemoved = false;

  readonly #page: Environment;
  /** With `storage="off"`, the best score and the streak are the element's own. */
  readonly #private: Environment;
  readonly #host: CurrentGameHost;
  #saved?: SavedGame;
  /** The slot that `#saved` was chosen for. Of a daily game it lacks the date. */
  #chosenSlot = '';

  constructor(page: Environment, options: MatchOptions, host: CurrentGameHost) {
    this.#page = page;
    this.#private = { ...page, saves: new Saves(NO_STORE, () => {}), tabStore: NO_STORE };
    this.options = options;
    this.#host = host;
  }

  get environment(): Environment {
    return this.options.storage === 'off' ? this.#private : this.#page;
  }

  get saved(): SavedGame {
    return (this.#saved ??= this.#choose());
  }

  get today(): string {
    return this.environment.clock.today(this.options.timezone);
  }

  get isDaily(): boolean {
    return this.options.seed === 'daily';
  }

  /** Whether this is the daily game of another day than today. */
  get isOutdated(): boolean {
    return this.isDaily && this.saved.game.seed !== this.today;
  }

  /** Whether it is outdated, and nothing is lost by going to today's game unasked. */
  get isDueToChange(): boolean {
    if (!this.isOutdated) return false;
    const { game, playedAt } = this.saved;
    const isLongLost = statusOf(game) === 'lost' && !isRecent(playedAt, this.environment.clock);
    return !game.position.moves || isLongLost;
  }

  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    if (this.#saved && this.isOutdated) this.#saved = undefined;
    this.#saved?.read();
    this.saved.open();
  }

  commit(game: Game, playedAt?: number, isLoaded = false): void {
    this.saved.commit(game, playedAt, isLoaded);
    if (this.isDaily) rememberDate(this.environment, this.saved.id);
  }

  configure(options: MatchOptions): void {
    const before = this.options;
    this.options = options;
    if (!this.#saved) return;
    const isOtherSlot = slotName(slotFor(options, this.#host.challenge())) !== this.#chosenSlot;
    const isOtherZone = options.timezone !== before.timezone;
    if (isOtherSlot || (isOtherZone && !this.isOpen)) this.#saved = undefined;
    if (!this.isOpen) return;
    if (isOtherSlot) this.saved.open();
    else this.saved.writeBack();
    if (isOtherZone) this.followDay();
    const { game } = this.saved;
    if (isOtherSlot || canUndo(game, options) !== canUndo(game, before))
      this.#host.changed('options');
  }

  /** Reads what other tabs have saved, and adopts it. */
  sync(from: Origin = 'other-tabs'): void {
    if (!this.isOpen) return;
    this.saved.read();
    this.adoptSaves(from);
  }

  /** For a tab that was frozen and has not heard yet. Tells whether it found another game. */
  syncBeforeAction(): boolean {
    this.saved.readSlot();
    return this.adoptSaves(this.isRemoved ? 'anywhere' : 'other-tabs');
  }

  /** The second half of `sync`: takes what the page's owners hold. Tells whether that is another game. */
  adoptSaves(from: Origin = 'other-tabs'): boolean {
    if (!this.isOpen) return false;
    const { saved } = this;
    const { game } = saved;
    const hasChanged = saved.adopt(from);
    const isOtherGame = saved.game !== game;
    saved.writeBack();
    this.#host.changed(hasChanged ? 'sync' : undefined);
    return isOtherGame;
  }

  /** Goes to today's game if that is due. Tells whether it did. */
  followDay(): boolean {
    if (!this.isOpen || !this.isOutdated) return false;
    const isDue = this.isDueToChange;
    if (isDue) this.openToday();
    // A game that stays now has today's to offer.
    this.#host.changed(isDue ? 'day' : undefined);
    return isDue;
  }

  openToday(): void {
    this.#saved = this.#choose(this.today);
    this.#saved.open();
  }

  #choose(date?: string): SavedGame {
    const id = slotFor(this.options, this.#host.challenge());
    this.#chosenSlot = slotName(id);
    if (this.isDaily) id.seed = date ?? dateToOpen(this.environment, id, this.today);
    return new SavedGame(this.environment, id, () => this.options);
  }
}
