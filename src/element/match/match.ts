import { assertDirection, type Direction } from '../../engine/board.js';
import { canUndo, keepPlaying, move, tallyOf, undo, type Game } from '../../engine/game.js';
import { refuse, type Reason, type Refusal } from '../../engine/replay.js';
import { readGame } from '../../engine/snapshot.js';
import type { Save } from '../saves/record.js';
import type { Store } from '../saves/store.js';
import { traceMove, type Action } from './action.js';
import { minutesUntilTomorrow } from './calendar.js';
import { CurrentGame } from './current-game.js';
import type { PlayerHistory } from './history.js';
import { SavedGame } from './saved-game.js';
import { rememberDate, savesOfDays, slotFor } from './slot-choice.js';

export type LoadResult = { ok: true } | Refusal<Reason | 'busy'>;

export const BUSY = refuse('busy', 'No game can be loaded during beforemove.');

/** Plays an element's game. This is all that views and plugins know of saving. */
export class Match extends CurrentGame {
  get best(): number {
    return this.saved.best;
  }

  /** Whether this game holds the best score, and took it from an earlier game. */
  get hasBeatenBest(): boolean {
    const { bestBefore = 0 } = this.saved.save;
    return bestBefore > 0 && this.best > bestBefore && this.game.position.score === this.best;
  }

  get history(): PlayerHistory {
    return this.saved.history;
  }

  get streak(): number {
    return this.history.streak(this.options, this.date);
  }

  /** Whether finishing this game now would add its day to the streak. */
  get countsForStreak(): boolean {
    return !!this.date && this.history.isOnTime(this.options, this.date);
  }

  get saveFailed(): boolean {
    return this.saved.saveFailed;
  }

  /** The date of a daily game, or of a seed that is a date; otherwise null. */
  get date(): string | null {
    return this.saved.date;
  }

  /** Whether this day's only try was played, although its save is gone. No action is allowed. */
  get isSpent(): boolean {
    return this.saved.isSpent;
  }

  /** The minutes until the next daily game, if the player can do nothing but wait for it. */
  get minutesToWait(): number | null {
    if (!this.isDaily || this.isOutdated || !this.isOver || this.canRestart) return null;
    return minutesUntilTomorrow(this.environment.clock.now(), this.options.timezone);
  }

  /** False for a game that came from `load` with a replay or snapshot, which may be anybody's. */
  get isOwn(): boolean {
    return !this.saved.save.loaded;
  }

  /** The time of the game's last action, on any device; 0 if there was none. */
  get playedAt(): number {
    return this.saved.save.time;
  }

  /** The accuracy that a review found for this game. It is null again after the next action. */
  get reviewedAccuracy(): number | null {
    return this.saved.save.reviewed ?? null;
  }

  /** The site's storage, for a player's preferences. It keeps nothing with `storage="off"`. */
  get siteStore(): Store {
    return this.environment.saves.store;
  }

  /** The same, for what belongs to this tab alone. */
  get tabStore(): Store {
    return this.environment.tabStore;
  }

  get canUndo(): boolean {
    return canUndo(this.game, this.limits) && !this.isDueToChange;
  }

  /** Whether the game is lost, and cannot be revived. */
  get isOver(): boolean {
    return this.status === 'lost' && !this.canUndo;
  }

  get canRestart(): boolean {
    return this.game.restartsUsed < this.limits.restarts && !this.isSpent;
  }

  /** Opens the game and reports what was stored, if that has not happened yet. */
  start(): void {
    this.open();
    this.events.start();
  }

  move(direction: Direction): boolean {
    assertDirection(direction);
    if (!this.#prepare()) return false;
    const before = this.game;
    const after = move(before, direction);
    if (!after && this.status === 'playing') this.host.render({ type: 'move', direction });
    if (!after || !this.events.allowMove(direction)) return false;
    const trace = traceMove(before, after, direction);
    return this.#commit(after, { type: 'move', direction, trace }, { direction });
  }

  undo(): boolean {
    if (!this.#prepare()) return false;
    const type = this.status === 'lost' ? 'revive' : 'undo';
    return this.#commit(undo(this.#gameToGoOn, this.limits), { type });
  }

  keepPlaying(): boolean {
    return this.#prepare() && this.#commit(keepPlaying(this.#gameToGoOn), { type: 'keepplaying' });
  }

  /** Starts over. From another day's game it goes to today's, unless `sameDay` is set. */
  newGame({ sameDay = false } = {}): boolean {
    // If another tab has changed the game, the player did not mean to give up that version.
    if (this.events.isBeforeMove || this.#catchUp()) return false;
    const previous = this.events.detail();
    if (this.isOutdated && !sameDay) {
      this.#chooseDay(this.today);
      this.report('restart', { type: 'restart' }, { previous });
      return true;
    }
    if (!this.canRestart) return false;
    const game = { ...this.saved.newGame(), restartsUsed: this.game.restartsUsed + 1 };
    return this.#commit(game, { type: 'restart' }, { previous });
  }

  /** Shows another day of a daily game. The game that was shown stays saved. */
  openDay(date: string): void {
    this.start();
    this.#chooseDay(date);
    this.report('day', { type: this.isOutdated ? 'load' : 'day' });
  }

  /** Counts a hint. `change` gives the game with the hint counted, or null if it cannot be given. */
  hint(direction: Direction, change: (game: Game) => Game | null): boolean {
    if (!this.#prepare()) return false;
    return this.#commit(change(this.game), { type: 'hint', direction }, { direction });
  }

  /** Notes that the game has been reviewed. If the player then goes on, that counts as a hint. */
  noteReview(accuracy: number): void {
    if (!this.#catchUp()) this.saved.update({ ...this.saved.save, reviewed: accuracy });
  }

  /** Replaces the game by a snapshot or a replay. */
  load(text: unknown): LoadResult {
    if (this.events.isBeforeMove) return BUSY;
    const { options } = this;
    const { rules, seed } = this.saved.id;
    const needsToday = this.isOutdated && !this.isFromArchive;
    // The text is read before anything else happens, because a refusal must change nothing.
    const reading = readGame(text, { rules, seed: needsToday ? this.today : seed });
    if (!reading.ok) return reading;

    this.#catchUp();
    // A listener that heard of the stored game may have switched to another.
    if (this.options !== options) return this.load(text);
    if (this.isOutdated && !this.isFromArchive) this.showDay(this.today);
    const tally = tallyOf(reading.isSnapshot ? reading.game : this.game);
    this.#commit({ ...reading.game, ...tally }, { type: 'load' });
    return { ok: true };
  }

  /** The reader's own saves: one for each day of a daily game, and never a challenge's. */
  ownSaves(): Save[] {
    const own = this.#ownGame(this.date);
    const days = this.date ? savesOfDays(this.environment, own.id) : [];
    const others = days.filter(({ game }) => game.seed !== this.date);
    return own.isPlayed ? [own.save, ...others] : others;
  }

  /**
   * Takes a best score and saves from another device, each save as the rule in versions.ts allows.
   * The player has asked for the save `wanted`, which is taken in any case.
   */
  import(best: number, saves: Save[], wanted?: Save): void {
    this.#catchUp();
    this.saved.raiseBest(best);
    if (this.isDaily) this.history.rememberZone(this.options.timezone);
    // The latest saves come first, so that an older one cannot evict a save before its turn.
    const taken = [...saves]
      .sort((a, b) => b.time - a.time)
      .filter((save) => this.#ownGame(this.date && save.game.seed).import(save, save === wanted));
    const hasToday = taken.some(({ game }) => game.seed === this.today);
    if (hasToday && this.isOutdated && !this.isFromArchive) this.showDay(this.today);
  }

  /** Renders and fires `statechange`, once a plugin has imported all of a backup. */
  reportLoad(): void {
    this.report('load', { type: 'load' });
  }

  #ownGame(date: string | null): SavedGame {
    const { saved, options } = this;
    if (!saved.id.isChallenge && date === saved.date) return saved;
    const id = { ...slotFor(options), seed: date ?? options.seed };
    const own = new SavedGame(this.environment, id, () => options);
    own.adopt(true);
    return own;
  }

  #chooseDay(date: string): void {
    this.showDay(date);
    rememberDate(this.environment, this.saved.id);
    // The empty save tells a new tab that the player has left yesterday's game.
    if (!this.saved.isPlayed && !this.isOutdated) this.saved.play(this.game, 'day');
  }

  get #gameToGoOn(): Game {
    const { game } = this;
    return this.reviewedAccuracy === null ? game : { ...game, hintsUsed: game.hintsUsed + 1 };
  }

  /** A frozen tab may have missed a save. Tells whether it has found another game. */
  #catchUp(): boolean {
    this.start();
    this.saved.read({ withBest: false });
    return this.adoptSaves(this.isRemoved);
  }

  /** Brings the game up to date before an action. False if the action is not to happen. */
  #prepare(): boolean {
    if (this.events.isBeforeMove) return false;
    this.#catchUp();
    // If the day changes, the action was meant for the board that has just gone.
    return !this.followDay() && !this.isSpent;
  }

  /** The one path of every action: save, render, emit. Null stands for one that cannot be done. */
  #commit(game: Game | null, action: Action, eventFields?: object): boolean {
    if (!game) return false;
    const before = this.game;
    this.saved.play(game, action.type);
    if (this.isDaily) {
      rememberDate(this.environment, this.saved.id);
      this.history.rememberZone(this.options.timezone);
    }
    this.host.played?.(action, before);
    this.report(action.type, action, eventFields);
    return true;
  }
}
