import { assertDirection, type Direction } from '../../engine/board.js';
import { canUndo, describe, hasJustWon, keepPlaying, move } from '../../engine/game.js';
import { statusOf, tallyOf, undo, type Game, type Status } from '../../engine/game.js';
import { encodeRules, refuse, toReplay, type Reason, type Refusal } from '../../engine/replay.js';
import { settleRules, type Rules } from '../../engine/rules.js';
import type { Setup } from '../../engine/setup.js';
import { readGame } from '../../engine/snapshot.js';
import { dayNumber, isRecent } from './calendar.js';
import { dateToOpen } from './daily.js';
import { EventQueue, type Cause, type Dispatch, type EventType } from './events.js';
import type { Game2048Detail } from './events.js';
import { Sitting, type Memory, type World } from './sitting.js';
import { trailOf, type Happening } from './trail.js';

export interface MatchOptions extends Rules {
  seed: string | null;
  storage: string | null;
  undos: number;
  revives: number;
  restarts: number;
}

export type LoadResult = { ok: true } | Refusal<Reason | 'busy'>;

export interface Audience {
  dispatch: Dispatch;
  /** Something is to be shown anew. Comes before the events. */
  changed(happening: Happening | null, hasGameChanged: boolean): void;
}

/**
 * One game with its best score, its limits and the order of its events.
 *
 * Until `show` it only looks at storage, so reading it changes nothing. Until `announce` it tells
 * the host nothing, so that listeners have time to be added. An action does both first.
 */
export class Match {
  readonly #world: World;
  readonly #audience: Audience;
  readonly #events: EventQueue;
  readonly #memory: Memory = { bests: new Map(), streaks: new Map(), debts: new Map() };
  #options: MatchOptions;
  #challenge: Setup | null = null;
  #opened?: Sitting;
  #drawnGame?: Game;
  #phase: 'unseen' | 'shown' | 'announced' = 'unseen';
  /** The last change between `show` and `announce`. */
  #untold: Cause | null = null;
  /** The score that `score` events have added up to. */
  #toldScore = 0;

  constructor(world: World, audience: Audience, options: MatchOptions) {
    this.#world = world;
    this.#audience = audience;
    this.#events = new EventQueue(audience.dispatch);
    this.#options = options;
  }

  get game(): Game {
    return this.#sitting.game;
  }

  get best(): number {
    return this.#sitting.best;
  }

  get status(): Status {
    return statusOf(this.game);
  }

  get canUndo(): boolean {
    return canUndo(this.game, this.#options);
  }

  get canRestart(): boolean {
    return this.game.restartsUsed < this.#options.restarts;
  }

  get isDaily(): boolean {
    return this.#options.seed === 'daily';
  }

  /** Whether this is the daily game of another day than today. */
  get isOutdated(): boolean {
    return this.isDaily && this.game.seed !== this.#world.clock.today();
  }

  get isChallenge(): boolean {
    return this.#challengeSeed !== null;
  }

  get streak(): number {
    return this.#sitting.streak.lengthOn(dayNumber(this.#world.clock.today()));
  }

  get saveFailed(): boolean {
    return this.#sitting.saveFailed;
  }

  move(direction: Direction): boolean {
    assertDirection(direction);
    if (!this.#prepare()) return false;
    const before = this.game;
    const after = move(before, direction);
    if (!after) {
      if (this.status === 'playing') this.#redraw({ type: 'move', direction });
      return false;
    }
    // A listener may also have switched to another game, to which this move does not belong.
    if (!this.#events.ask(this.#detail({ direction })) || this.game !== before) {
      this.#events.deliver();
      return false;
    }
    return this.#act(after, { type: 'move', direction, trail: trailOf(before, after, direction) });
  }

  undo(): boolean {
    if (!this.#prepare()) return false;
    const type = this.status === 'lost' ? 'revive' : 'undo';
    return this.#act(undo(this.game, this.#options), { type });
  }

  keepPlaying(): boolean {
    return this.#prepare() && this.#act(keepPlaying(this.game), { type: 'keepplaying' });
  }

  newGame(): boolean {
    if (this.#events.isAsking) return false;
    this.announce();
    // Nobody meant to give up a game that they have not seen.
    if (this.#sync()) return false;
    const previous = this.#detail();
    if (this.isOutdated) {
      // The new day's game may be under way in another tab, and must not be wiped.
      this.#switchTo(this.#world.clock.today());
      return this.#act(this.game, { type: 'restart' }, { previous });
    }
    if (!this.canRestart) return false;
    const game = { ...this.#sitting.freshGame(), restartsUsed: this.game.restartsUsed + 1 };
    return this.#act(game, { type: 'restart' }, { previous });
  }

  load(text: unknown): LoadResult {
    if (this.#events.isAsking) return refuse('busy', 'No game can be loaded during beforemove.');
    const today = this.#world.clock.today();
    // Read before anything else happens, because a refusal must change nothing.
    const seat = { ...this.#sitting.seat, ...(this.isDaily && { seed: today }) };
    const reading = readGame(text, seat);
    if (!reading.ok) return reading;

    const identity = this.#identity;
    this.announce();
    this.#sync();
    // A listener that heard of the stored game has switched to another.
    if (this.#identity !== identity) return this.load(text);
    if (this.isOutdated) this.#switchTo(today);
    const tally = tallyOf(reading.isSnapshot ? reading.game : this.game);
    this.#act({ ...reading.game, ...tally }, { type: 'load' });
    return { ok: true };
  }

  /** An action that an extra defines. `change` gives null if it cannot be done. */
  apply(happening: Happening, change: (game: Game) => Game | null): boolean {
    return this.#prepare() && this.#act(change(this.game), happening);
  }

  configure(options: MatchOptions): void {
    this.#reconfigure(() => (this.#options = options));
  }

  /** Plays this seed in a slot of its own, for as long as the rules agree and the host sets none. */
  offerChallenge(challenge: Setup | null): void {
    if (challenge !== this.#challenge) this.#reconfigure(() => (this.#challenge = challenge));
  }

  /** From now on the game is in use, and stays as it is until something happens to it. */
  show(): void {
    if (this.#phase !== 'unseen') return;
    if (this.#opened && this.isOutdated) this.#opened = undefined;
    const sitting = this.#sitting;
    this.#phase = 'shown';
    this.#drawnGame = sitting.game;
    sitting.takeUp();
  }

  /** Tells the host what was stored, once. */
  announce(): void {
    if (this.#phase === 'announced') return;
    this.show();
    this.#phase = 'announced';
    const cause = this.#sitting.playedAt || this.best ? 'restore' : this.#untold;
    if (cause) this.#tell(cause);
  }

  /** Shows and tells of a change that is no action in the game. */
  report(cause: Cause, happening: Happening | null = null): void {
    if (this.#phase === 'unseen') return;
    this.#redraw(happening);
    if (this.#phase === 'announced') this.#tell(cause);
    else this.#untold = cause;
  }

  /** Takes up what other tabs have stored, and stores what is still owed. */
  catchUp({ alsoFromThisPage = false } = {}): void {
    if (this.#phase === 'unseen') return;
    const hasNews = this.#sitting.catchUp(alsoFromThisPage);
    this.#sitting.settle();
    if (hasNews) this.report('sync');
  }

  /** Goes to today's game if the day has changed and nothing is lost by it. Tells if it did. */
  followDay(): boolean {
    if (this.#phase === 'unseen' || !this.isOutdated) return false;
    const { clock } = this.#world;
    const isLongLost = this.status === 'lost' && !isRecent(this.#sitting.playedAt, clock);
    if (this.game.position.moves && !isLongLost) {
      // It stays, but now has today's game to offer.
      this.#redraw(null);
      return false;
    }
    this.#switchTo(clock.today());
    this.report('day', { type: 'day' });
    return true;
  }

  get #sitting(): Sitting {
    if (!this.#opened) this.#opened = this.#open();
    else if (this.#phase === 'unseen') this.#opened.catchUp(true);
    return this.#opened;
  }

  get #challengeSeed(): string | null {
    const challenge = this.#challenge;
    if (!challenge || this.#options.seed !== null) return null;
    const agrees = encodeRules(challenge.rules) === encodeRules(settleRules(this.#options));
    return agrees ? challenge.seed : null;
  }

  /** Equal for two sets of options exactly when they stand for the same game. */
  get #identity(): string {
    const { seed, storage } = this.#options;
    const rules = settleRules(this.#options);
    return JSON.stringify({ rules, seed, storage, challenge: this.#challengeSeed });
  }

  #open(date?: string): Sitting {
    const { store, clock } = this.#world;
    const { isDaily, isChallenge } = this;
    const rules = settleRules(this.#options);
    const name = this.#options.storage;
    let seed = this.#challengeSeed ?? this.#options.seed;
    if (isDaily) {
      seed = date ?? (name === 'off' ? clock.today() : dateToOpen(store, clock, rules, name));
    }
    const limitsRestarts = (): boolean => this.#options.restarts < Infinity;
    const seat = { rules, seed, name, isDaily, isChallenge, limitsRestarts };
    return new Sitting(this.#world, this.#memory, seat);
  }

  #switchTo(date?: string): void {
    this.#opened?.settle();
    this.#opened = this.#open(date);
    this.#opened.takeUp();
  }

  #reconfigure(change: () => void): void {
    const identity = this.#identity;
    const couldUndo = this.#phase !== 'unseen' && this.canUndo;
    change();
    const isOtherGame = this.#identity !== identity;
    if (this.#phase === 'unseen') {
      if (isOtherGame) this.#opened = undefined;
    } else if (isOtherGame) {
      this.#switchTo();
      this.report('options');
    } else if (this.canUndo !== couldUndo) {
      this.report('options');
    }
  }

  /** Brings the game up to date before an action. False if the action is not to happen. */
  #prepare(): boolean {
    if (this.#events.isAsking) return false;
    this.announce();
    this.#sync();
    // The action was meant for the board that has just gone.
    return !this.followDay();
  }

  /** A tab that was frozen may not have heard yet, and must not overwrite what it missed. */
  #sync(): boolean {
    const hasNews = this.#sitting.catchUpWithGame(false);
    if (hasNews) this.report('sync');
    return hasNews;
  }

  /** The one path of every action: save, show, tell. */
  #act(game: Game | null, happening: Happening, extra?: object): boolean {
    if (!game) return false;
    const { type } = happening;
    this.#sitting.record(game);
    this.#redraw(happening);
    if (type === 'move' || type === 'hint') this.#queue(type, { direction: happening.direction });
    else if (type === 'undo' || type === 'revive' || type === 'restart') this.#queue(type, extra);
    this.#tell(type);
    return true;
  }

  #redraw(happening: Happening | null): void {
    const hasGameChanged = this.game !== this.#drawnGame;
    this.#drawnGame = this.game;
    this.#audience.changed(happening, hasGameChanged);
  }

  #tell(cause: Cause): void {
    const { game } = this;
    const { score } = game.position;
    if (score !== this.#toldScore) this.#queue('score', { delta: score - this.#toldScore });
    this.#toldScore = score;
    if (cause === 'move') {
      if (hasJustWon(game.position)) this.#queue('win', { replay: toReplay(game) });
      if (this.status === 'lost') this.#queue('lose', { replay: toReplay(game) });
    }
    this.#queue('statechange', { cause });
    this.#events.deliver();
  }

  #queue(type: EventType, extra?: object): void {
    this.#events.add(type, this.#detail(extra));
  }

  #detail(extra?: object): Game2048Detail {
    return { ...describe(this.game), best: this.best, ...extra };
  }
}
