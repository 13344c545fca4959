import type { TemplateResult } from 'lit';
import { toRows, type Direction } from '../engine/board.js';
import { canUndo, describe, keepPlaying, move, statusOf, undo } from '../engine/game.js';
import type { Game, Status } from '../engine/game.js';
import { toReplay } from '../engine/replay.js';
import { Configurable } from './configurable.js';
import { createControls } from './controls.js';
import {
  createEventQueue,
  fire,
  type EventType,
  type Game2048Detail,
  type ListenerMethod,
} from './events.js';
import { createMotion } from './motion.js';
import type { Options } from './options.js';
import { gameIdentity, openSession, type Session } from './session.js';
import { createSpeaker } from './sound.js';
import { isChinese, translator } from './strings.js';
import { followSurroundings } from './surroundings.js';
import { trailOf, type Happening } from './trail.js';
import { view } from './view/index.js';

/**
 * The game 2048.
 *
 * @tag game-2048
 *
 * @fires {Game2048EventMap['beforemove']} beforemove - Before a move that would change the board. Cancelable.
 * @fires {Game2048EventMap['move']} move - A move was made.
 * @fires {Game2048EventMap['undo']} undo - A move was taken back.
 * @fires {Game2048EventMap['revive']} revive - A lost game went back two moves.
 * @fires {Game2048EventMap['restart']} restart - A new game began.
 * @fires {Game2048EventMap['score']} score - The score changed, for any reason.
 * @fires {Game2048EventMap['win']} win - A move made the goal tile.
 * @fires {Game2048EventMap['lose']} lose - A move left no other to make.
 * @fires {Game2048EventMap['statechange']} statechange - Last, after any change at all.
 *
 * @csspart header - All that stands above the board.
 * @csspart score - The score and its label.
 * @csspart best - The best score and its label.
 * @csspart button - Every button.
 * @csspart new-game - The New game button in the header.
 * @csspart undo - The Undo button in the header.
 * @csspart help - The Help button in the header.
 * @csspart sound - The sound toggle in the header.
 * @csspart board - The board.
 * @csspart cell - Every cell, with or without a tile on it.
 * @csspart tile - Every tile.
 * @csspart tile-2 - Tiles of one value; likewise `tile-4`, `tile-8` and so on.
 * @csspart message - The box over the board for Help, a win, a loss and the question.
 *
 * @cssprop --game-2048-background - The card behind the game, and the text on buttons.
 * @cssprop --game-2048-text - Text, buttons and focus rings.
 * @cssprop --game-2048-board - The board.
 * @cssprop --game-2048-cell - Empty cells.
 * @cssprop --game-2048-tile-2 - Tiles of one value; likewise up to `--game-2048-tile-2048`.
 * @cssprop --game-2048-tile-text - The numbers on tiles up to 2048.
 * @cssprop --game-2048-tile-super - Tiles above 2048.
 * @cssprop --game-2048-tile-super-text - The numbers on tiles above 2048.
 * @cssprop --game-2048-font - The font family.
 * @cssprop --game-2048-duration - The time that one animation takes; `0s` turns them off.
 */
export class Game2048 extends Configurable {
  readonly #events = createEventQueue(this);
  readonly #playTone = createSpeaker(this);
  readonly #showMotion = createMotion(this);
  readonly #controls = createControls(
    this,
    () => {
      this.toggleSound();
      this.#report();
    },
    () => this.#note(null),
  );
  readonly #bests = new Map<string, number>();
  #currentSession?: Session;
  #happening: Happening | null = null;
  #happenings = 0;
  /** The score that `score` events have added up to. */
  #reportedScore = 0;
  #inBeforeMove = false;

  constructor() {
    super();
    followSurroundings(this, () => this.#catchUp());
    this.adoptEarlyProperties();
  }

  /** The score of this game. */
  get score(): number {
    return this.#game.position.score;
  }

  /** The best score under these rules, with any seed. It never falls. */
  get best(): number {
    return this.#session.best;
  }

  /** The number of moves, less those taken back. */
  get moves(): number {
    return this.#game.position.moves;
  }

  /** A copy of the board: rows of numbers, with 0 for an empty cell. */
  get board(): number[][] {
    return toRows(this.#game.position.cells, this.#game.rules.columns);
  }

  /** `playing`, `won` while the game is stopped at a win, or `lost`. */
  get status(): Status {
    return statusOf(this.#game);
  }

  /** Whether `undo()` would act. */
  get canUndo(): boolean {
    return canUndo(this.#game, this.options);
  }

  /** The game as one URL-safe string, which `verify` can check. */
  get replay(): string {
    return toReplay(this.#game);
  }

  /** Slides the tiles, and tells whether any moved. Throws a TypeError for an unknown direction. */
  move(direction: Direction): boolean {
    const before = this.#game;
    const after = move(before, direction);
    if (this.#inBeforeMove) return false;
    if (!after) {
      if (this.status === 'playing') this.#note({ type: 'move', direction });
      return false;
    }

    this.#inBeforeMove = true;
    const allowed = fire(this, 'beforemove', this.#detail({ direction }));
    this.#inBeforeMove = false;
    // A listener may have switched to another game, to which this move does not belong.
    if (!allowed || this.#game !== before) {
      this.#deliver();
      return false;
    }
    return this.#act(after, { type: 'move', direction, trail: trailOf(before, after, direction) });
  }

  /** Takes back one move, or revives a lost game. Tells whether it acted. */
  undo(): boolean {
    const type = this.status === 'lost' ? 'revive' : 'undo';
    return this.#act(undo(this.#game, this.options), { type });
  }

  /** Goes on after a win. Tells whether it acted. */
  keepPlaying(): boolean {
    return this.#act(keepPlaying(this.#game), null);
  }

  /** Starts over, without asking. */
  newGame(): void {
    if (this.#inBeforeMove) return;
    if (this.#session.isOutdated()) {
      // The new day's game may be under way in another tab, and must not be wiped.
      this.#currentSession = openSession(this.options, this.#bests);
      this.#act(this.#game, { type: 'restart' });
    } else {
      this.#act(this.#session.freshGame(), { type: 'restart' });
    }
  }

  /** Gives the game the keyboard. */
  override focus(options: FocusOptions = {}): void {
    if (this.isConnected) this.performUpdate();
    this.#controls.focus.toPlay(options);
  }

  /** Opened at first use, when all the options that came with the element are in. */
  get #session(): Session {
    if (!this.#currentSession) {
      this.#currentSession = openSession(this.options, this.#bests);
      if (this.#currentSession.restored) this.#queueEvents();
    }
    return this.#currentSession;
  }

  get #game(): Game {
    return this.#session.game;
  }

  /** The one path of every action: apply, save, sound, draw, tell. */
  #act(game: Game | null, happening: Happening | null): boolean {
    if (!game || this.#inBeforeMove) return false;
    const scored = game.position.score > this.score;
    this.#session.record(game);
    if (happening?.type === 'move' && this.sound) this.#playTone(scored ? 'merge' : 'slide');
    this.#controls.panel = null;
    this.#note(happening);
    this.#queueEvents(happening);
    this.#events.deliver();
    return true;
  }

  #note(happening: Happening | null): void {
    this.#happening = happening;
    this.#happenings++;
    this.requestUpdate();
  }

  /** @internal */
  protected override optionsChanged(before: Options, soundChanged: boolean): void {
    if (!this.#currentSession) return;
    if (gameIdentity(before) !== gameIdentity(this.options)) {
      this.#currentSession = openSession(this.options, this.#bests);
      this.#controls.panel = null;
      this.#report();
    } else if (soundChanged || canUndo(this.#game, before) !== this.canUndo) {
      this.#report();
    }
  }

  #catchUp(): void {
    if (this.#currentSession?.catchUp()) this.#report();
  }

  /** Draws and tells of a change that was no action in the game. */
  #report(): void {
    this.#note(null);
    this.#queueEvents();
    this.#deliver();
  }

  /** Until the first render, events wait for listeners that have yet to be added. */
  #deliver(): void {
    if (this.hasUpdated && !this.#inBeforeMove) this.#events.deliver();
  }

  #queueEvents(happening?: Happening | null): void {
    const add = (type: EventType, extra?: object): void =>
      this.#events.add(type, this.#detail(extra));
    const moved = happening?.type === 'move';
    const { score, moves, wonAt } = this.#game.position;

    if (happening) add(happening.type, moved ? { direction: happening.direction } : {});
    if (score !== this.#reportedScore) add('score', { delta: score - this.#reportedScore });
    this.#reportedScore = score;
    if (moved && wonAt === moves) add('win', { replay: this.replay });
    if (moved && this.status === 'lost') add('lose', { replay: this.replay });
    add('statechange');
  }

  #detail(extra?: object): Game2048Detail {
    return { ...describe(this.#game), best: this.best, ...extra };
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { strings } = this;
    const inChinese = isChinese(this);
    const builtInLanguage = inChinese ? 'zh-Hans' : 'en';
    return view({
      game: this.#game,
      status: this.status,
      best: this.best,
      canUndo: this.canUndo,
      sound: this.sound,
      options: this.options,
      panel: this.#controls.panel,
      arrowsShown: this.#controls.arrowsShown,
      happening: this.#happening,
      happenings: this.#happenings,
      text: translator(inChinese, strings),
      language: Object.keys(strings).length ? undefined : builtInLanguage,
      actions: this.#controls.actions,
    });
  }

  /** @internal */
  protected override firstUpdated(): void {
    const page = this.ownerDocument;
    // As in HTML: only while the reader has not gone anywhere else.
    if (
      this.hasAttribute('autofocus') &&
      page.activeElement === page.body &&
      !page.querySelector(':target')
    ) {
      this.#controls.focus.toPlay({});
    }
    this.#deliver();
  }

  /** @internal */
  protected override updated(): void {
    this.#showMotion(this.#game, this.#happening);
  }

  declare addEventListener: ListenerMethod<this, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, EventListenerOptions>;
}
