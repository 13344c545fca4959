import { canUndo, statusOf, type Game, type Status } from '../../engine/game.js';
import type { Limits } from '../saves/record.js';
import { Saves } from '../saves/saves.js';
import { slotName } from '../saves/slot.js';
import { NO_STORE } from '../saves/store.js';
import type { Action } from './action.js';
import { isRecent } from './calendar.js';
import type { Environment } from './environment.js';
import { MatchEvents, type Cause, type Dispatch } from './events.js';
import { SavedGame } from './saved-game.js';
import { dateToOpen, slotFor, type MatchOptions } from './slot-choice.js';

export interface MatchHost {
  /** Asks for a render, with the action that it is to show. Comes before the events. */
  render(action?: Action): void;
  /** Hears of an action once it is saved, with the game that it was done to. */
  played?(action: Action, before: Game): void;
  dispatch: Dispatch;
  /** The seed of a challenge link, to play in place of the reader's own game. */
  challenge(): string | undefined;
}

/**
 * Keeps the right game in an element as its options, the day and other tabs change. `Match` adds
 * the player's actions.
 *
 * The first use reads the slot, by which time all options are in. Until `open`, which the first
 * render or action calls, nothing is saved and no change is reported.
 */
export class CurrentGame {
  readonly events: MatchEvents;
  /** A game that was taken off the page gives way to a twin that has replaced it. */
  isRemoved = false;

  protected options: MatchOptions;
  protected readonly host: MatchHost;

  readonly #page: Environment;
  /** With `storage="off"`, the best score and the results are the element's own. */
  readonly #private: Environment;
  #isOpen = false;
  #saved?: SavedGame;
  /** The slot that `#saved` was chosen for. Of a daily game it lacks the date. */
  #chosenSlot = '';
  #fromArchive?: SavedGame;

  constructor(page: Environment, options: MatchOptions, host: MatchHost) {
    this.#page = page;
    this.#private = { ...page, saves: new Saves(NO_STORE, () => {}), tabStore: NO_STORE };
    this.options = options;
    this.host = host;
    this.events = new MatchEvents(host.dispatch, () => this.saved);
  }

  protected get environment(): Environment {
    return this.options.storage === 'off' ? this.#private : this.#page;
  }

  protected get saved(): SavedGame {
    this.#saved ??= this.#choose();
    if (!this.#isOpen) this.#saved.adopt(true);
    return this.#saved;
  }

  get game(): Game {
    return this.saved.game;
  }

  get status(): Status {
    return statusOf(this.game);
  }

  /** The limits in force. A day that was played with a limit on restarts keeps them in every tag. */
  get limits(): Limits {
    return this.saved.limits;
  }

  get today(): string {
    return this.environment.clock.today(this.options.timezone);
  }

  get isDaily(): boolean {
    return this.options.seed === 'daily';
  }

  /** Whether this is the daily game of another day than today. */
  get isOutdated(): boolean {
    return this.isDaily && this.game.seed !== this.today;
  }

  /** Whether this is a past day that the player has chosen. It stays until they leave it. */
  get isFromArchive(): boolean {
    return this.saved === this.#fromArchive;
  }

  /** Whether the game is outdated, and nothing is lost by going to today's game unasked. */
  protected get isDueToChange(): boolean {
    if (!this.isOutdated || this.isFromArchive) return false;
    const { game, time } = this.saved.save;
    return !game.position.moves || (this.status === 'lost' && !isRecent(time, this.#page.clock));
  }

  open(): void {
    if (this.#isOpen) return;
    if (this.#saved && this.isOutdated) this.#saved = undefined;
    this.#saved?.read();
    this.#isOpen = true;
    this.saved.open();
  }

  configure(options: MatchOptions): void {
    const before = this.options;
    const couldUndo = this.#saved && canUndo(this.game, this.limits);
    this.options = options;
    if (!this.#saved) return;
    const isOtherSlot = slotName(slotFor(options, this.host.challenge())) !== this.#chosenSlot;
    const isOtherZone = options.timezone !== before.timezone;
    if (isOtherSlot || (isOtherZone && !this.#isOpen)) this.#saved = undefined;
    if (!this.#isOpen) return;
    if (isOtherSlot) this.saved.open();
    else this.saved.writeBack();
    if (isOtherZone) this.followDay();
    if (isOtherSlot || canUndo(this.game, this.limits) !== couldUndo) this.report('options');
  }

  /** Reads what other tabs have saved, and shows it. */
  sync({ withTwins = false } = {}): void {
    if (this.#isOpen) this.saved.read();
    this.adoptSaves(withTwins);
  }

  /** Shows what the page has cached, without reading. Tells whether that is another game. */
  adoptSaves(withTwins = false): boolean {
    if (!this.#isOpen) return false;
    const { saved, game } = this;
    const hasChanged = saved.adopt(withTwins);
    const isOtherGame = saved.game !== game;
    saved.writeBack();
    this.report(hasChanged ? 'sync' : undefined);
    return isOtherGame;
  }

  /** Whether this is the writer that `Saves` has named to its listeners. */
  isWriter(writer?: object): boolean {
    return !!writer && writer === this.#saved;
  }

  /** Goes to today's game if that is due. Tells whether it did. */
  followDay(): boolean {
    if (!this.#isOpen || !this.isOutdated) return false;
    const isDue = this.isDueToChange;
    if (isDue) this.showDay(this.today);
    // A game that stays needs a render too, to offer today's.
    this.report(isDue ? 'day' : undefined, isDue ? { type: 'day' } : undefined);
    return isDue;
  }

  protected showDay(date: string): void {
    this.#saved = this.#choose(date);
    if (date !== this.today) this.#fromArchive = this.#saved;
    this.#saved.open();
  }

  /** Asks for a render, and fires the events of a change that has a cause. */
  protected report(cause?: Cause, action?: Action, eventFields?: object): void {
    this.host.render(action);
    if (cause) this.events.emit(cause, eventFields);
  }

  #choose(date?: string): SavedGame {
    const id = slotFor(this.options, this.host.challenge());
    this.#chosenSlot = slotName(id);
    if (this.isDaily) id.seed = date ?? dateToOpen(this.environment, id, this.today);
    return new SavedGame(this.environment, id, () => this.options);
  }
}
