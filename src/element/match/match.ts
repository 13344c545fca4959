import { assertDirection, type Direction } from '../../engine/board.js';
import { canUndo, keepPlaying, move, statusOf, tallyOf, undo } from '../../engine/game.js';
import type { Game, Status } from '../../engine/game.js';
import { refuse, toReplay, type Reason, type Refusal } from '../../engine/replay.js';
import { readGame } from '../../engine/snapshot.js';
import type { Store } from '../saves/store.js';
import { traceMove, type Action } from './action.js';
import { minutesUntilTomorrow } from './calendar.js';
import { CurrentGame, type CurrentGameHost } from './current-game.js';
import type { Environment } from './environment.js';
import { MatchEvents, type Dispatch } from './events.js';
import type { MatchOptions } from './slot-choice.js';

export type LoadResult = { ok: true } | Refusal<Reason | 'busy'>;

export const BUSY = refuse('busy', 'No game can be loaded during beforemove.');

export interface MatchHost {
  /** Asks for a render, with the action that it is to show. Comes before the events. */
  render(action?: Action): void;
  /** Hears of an action once it is saved, with the game that it was done to. */
  played?(action: Action, before: Game): void;
  dispatch: Dispatch;
  challenge: CurrentGameHost['challenge'];
}

/** Plays an element's game. `current` decides which game that is, and `events` tells the host. */
export class Match {
  readonly current: CurrentGame;
  readonly events: MatchEvents;

  readonly #host: MatchHost;

  constructor(environment: Environment, options: MatchOptions, host: MatchHost) {
    this.#host = host;
    this.events = new MatchEvents(host.dispatch, () => this.current.saved);
    this.current = new CurrentGame(environment, options, {
      challenge: host.challenge,
      changed: (cause) => {
        host.render(cause === 'day' ? { type: 'day' } : undefined);
        if (cause) this.events.emit(cause);
      },
    });
  }

  get game(): Game {
    return this.current.saved.game;
  }

  get status(): Status {
    return statusOf(this.game);
  }

  get best(): number {
    return this.current.saved.best;
  }

  /** Whether this game holds the best score, and took it from an earlier game. */
  get hasBeatenBest(): boolean {
    const { bestBefore, best } = this.current.saved;
    return bestBefore > 0 && best > bestBefore && this.game.position.score === best;
  }

  get streak(): number {
    return this.current.saved.streak;
  }

  /** Whether finishing this game now would add its day to the streak. */
  get countsForStreak(): boolean {
    return this.current.saved.countsForStreak;
  }

  get saveFailed(): boolean {
    return this.current.saved.saveFailed;
  }

  /** The date of a daily game, or of a seed that is a date; otherwise null. */
  get date(): string | null {
    return this.current.saved.date;
  }

  /** Whether this is the daily game of another day than today. */
  get isOutdated(): boolean {
    return this.current.isOutdated;
  }

  /** The minutes until the next daily game, if the player can do nothing but wait for it. */
  get minutesToWait(): number | null {
    const { isDaily, environment, options } = this.current;
    if (!isDaily || this.isOutdated || !this.isOver || this.canRestart) return null;
    return minutesUntilTomorrow(environment.clock.now(), options.timezone);
  }

  /** False for a game that came from `load` with a replay or snapshot, which may be anybody's. */
  get isOwn(): boolean {
    return !this.current.saved.isLoaded;
  }

  get playedAt(): number {
    return this.current.saved.playedAt;
  }

  /** The site's storage, for a player's preferences. It keeps nothing with `storage="off"`. */
  get siteStore(): Store {
    return this.current.environment.saves.store;
  }

  /** The same, for what belongs to this tab alone. */
  get tabStore(): Store {
    return this.current.environment.tabStore;
  }

  get canUndo(): boolean {
    return canUndo(this.game, this.current.options) && !this.current.isDueToChange;
  }

  /** Whether the game is lost, and cannot be revived. */
  get isOver(): boolean {
    return this.status === 'lost' && !this.canUndo;
  }

  get canRestart(): boolean {
    return this.game.restartsUsed < this.current.options.restarts;
  }

  /** Opens the game and reports what was stored, if that has not happened yet. */
  start(): void {
    this.current.open();
    this.events.start();
  }

  move(direction: Direction): boolean {
    assertDirection(direction);
    if (!this.#prepare()) return false;
    const before = this.game;
    const after = move(before, direction);
    if (!after && this.status === 'playing') this.#host.render({ type: 'move', direction });
    if (!after || !this.events.allowMove(direction)) return false;
    const trace = traceMove(before, after, direction);
    return this.#commit(after, { type: 'move', direction, trace }, { direction });
  }

  undo(): boolean {
    if (!this.#prepare()) return false;
    const type = this.status === 'lost' ? 'revive' : 'undo';
    return this.#commit(undo(this.game, this.current.options), { type });
  }

  keepPlaying(): boolean {
    return this.#prepare() && this.#commit(keepPlaying(this.game), { type: 'keepplaying' });
  }

  newGame(): boolean {
    if (this.events.isBeforeMove) return false;
    this.start();
    // Nobody meant to give up a game that they have not seen.
    if (this.current.syncBeforeAction()) return false;
    const before = this.game;
    const previous = this.events.detail();
    if (this.current.isOutdated) {
      // The new day's game may be under way in another tab, and must not be wiped.
      this.current.openToday();
      return this.#commit(this.game, { type: 'restart' }, { previous }, before);
    }
    if (!this.canRestart) return false;
    const game = { ...this.current.saved.newGame(), restartsUsed: this.game.restartsUsed + 1 };
    return this.#commit(game, { type: 'restart' }, { previous });
  }

  load(text: unknown): LoadResult {
    if (this.events.isBeforeMove) return BUSY;
    const { current } = this;
    const { options } = current;
    const { rules, seed } = current.saved.id;
    // Read before anything else happens, because a refusal must change nothing.
    const reading = readGame(text, { rules, seed: current.isDaily ? current.today : seed });
    if (!reading.ok) return reading;

    this.start();
    current.syncBeforeAction();
    // A listener that heard of the stored game may have switched to another.
    if (current.options !== options) return this.load(text);
    if (current.isOutdated) current.openToday();
    const tally = tallyOf(reading.isSnapshot ? reading.game : this.game);
    this.#commit({ ...reading.game, ...tally }, { type: 'load' });
    return { ok: true };
  }

  /** For a plugin that has loaded more than a game into the saves. */
  reportLoad(): void {
    this.current.saved.adopt('other-tabs');
    this.#host.render({ type: 'load' });
    this.events.emit('load');
  }

  /** Counts a hint. `change` gives the game with the hint counted, or null if it cannot be given. */
  hint(direction: Direction, change: (game: Game) => Game | null): boolean {
    if (!this.#prepare()) return false;
    return this.#commit(change(this.game), { type: 'hint', direction }, { direction });
  }

  /** Brings the game up to date before an action. False if the action is not to happen. */
  #prepare(): boolean {
    if (this.events.isBeforeMove) return false;
    this.start();
    this.current.syncBeforeAction();
    // If the day changes, the action was meant for the board that has just gone.
    return !this.current.followDay();
  }

  #isLoadedAfter({ type }: Action, game: Game): boolean {
    const isSameGame =
      game === this.game || (type === 'load' && toReplay(game) === toReplay(this.game));
    if (isSameGame || (type !== 'load' && type !== 'restart')) return !this.isOwn;
    return type === 'load' && game.position.moves > 0;
  }

  /** The one path of every action: save, render, emit. Null stands for one that cannot be done. */
  #commit(game: Game | null, action: Action, eventFields?: object, before = this.game): boolean {
    if (!game) return false;
    this.current.commit(game, undefined, this.#isLoadedAfter(action, game));
    this.#host.played?.(action, before);
    this.#host.render(action);
    this.events.emit(action.type, eventFields);
    return true;
  }
}
