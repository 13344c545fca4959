import type { PropertyValues, TemplateResult } from 'lit';
import { toRows, type Direction } from '../engine/board.js';
import type { Status } from '../engine/game.js';
import { toReplay } from '../engine/replay.js';
import { settleRules } from '../engine/rules.js';
import { toSnapshot } from '../engine/snapshot.js';
import { BoardElement, OPTIONS } from './appearance-element.js';
import { SoundController } from './audio/sound.js';
import { isTouchOnly } from './dom/media.js';
import { warn } from './dom/warn.js';
import { browser } from './environment.js';
import { fire, type Game2048EventMap, type ListenerMethod } from './events.js';
import { InputController } from './input/controls.js';
import type { Strings } from './language/en.js';
import type { Action } from './match/action.js';
import { Match, type LoadResult } from './match/match.js';
import { warnOfMissingExtras } from './missing-extras.js';
import { gameReaders, OPTION_NAMES, type GameOptions } from './options/readers.js';
import type { BareInput, BoardInput, Keys, OptionInput } from './options/readers.js';
import { readStrings } from './options/strings.js';
import { OptionValues } from './options/values.js';
import { listenToPage } from './page-events.js';
import {
  ownRegistry,
  PROVENANCE,
  sharedLanguages,
  type Game2048Statistics,
  type Provenance,
} from './plugin-registry.js';
import { Plugins } from './plugins.js';
import { REGISTRY } from './registry-key.js';
import { AHEAD, AppearanceController } from './view/appearance.js';
import { GameEffects } from './view/effects/effects.js';
import { gameView } from './view/game.js';
import type { Model } from './view/model.js';
import { isNewcomer } from './view/note.js';

/**
 * The game 2048.
 *
 * @tag game-2048
 *
 * @fires {Game2048EventMap['beforemove']} beforemove - Before a move that would change the board; adds `direction`. Cancelable.
 * @fires {Game2048EventMap['move']} move - A move was made; adds `direction`.
 * @fires {Game2048EventMap['undo']} undo - A move was taken back.
 * @fires {Game2048EventMap['revive']} revive - A lost game went back two moves.
 * @fires {Game2048EventMap['restart']} restart - A new game began; `previous` describes the one given up.
 * @fires {Game2048EventMap['hint']} hint - A move was suggested; adds `direction`.
 * @fires {Game2048EventMap['share']} share - Share was pressed; adds `text`. Cancelable.
 * @fires {Game2048EventMap['score']} score - The score changed, for any reason. Each `delta` adds up to it.
 * @fires {Game2048EventMap['win']} win - A move made the goal tile; adds `replay`.
 * @fires {Game2048EventMap['lose']} lose - A move left no other to make; adds `replay`.
 * @fires {Game2048EventMap['statechange']} statechange - Last, after any change at all; adds `cause`.
 *
 * @slot heading - Stands in place of the title.
 * @slot actions - Stands beside the header's buttons.
 * @slot win - Stands in the message at a win, and in that game's later ones.
 * @slot lose - Stands in the message at a loss.
 *
 * @csspart header - All above the board, or beside it.
 * @csspart title - The title.
 * @csspart caption - The date, or the score to beat.
 * @csspart score - The score and its label.
 * @csspart best - The best score and its label.
 * @csspart button - Every button.
 * @csspart new-game - New game, in the header.
 * @csspart undo - Undo.
 * @csspart help - Help.
 * @csspart sound - The sound toggle.
 * @csspart hint - Hint.
 * @csspart stats - Statistics, in the header or a message.
 * @csspart today - Today's game, likewise.
 * @csspart archive - Archive, which opens the calendar.
 * @csspart day - Each day in the calendar.
 * @csspart previous-month - The calendar's button for the month before.
 * @csspart next-month - The calendar's button for the month after.
 * @csspart own-game - The button that leaves a challenge.
 * @csspart board - The board.
 * @csspart cell - Every cell.
 * @csspart tile - Every tile.
 * @csspart tile-2 - Tiles of one value; likewise `tile-4` and on.
 * @csspart suggestion - A hint's mark on the board.
 * @csspart note - The line under the board.
 * @csspart message - Any box over the board.
 * @csspart close - Close.
 * @csspart arrows - Help's toggle for the arrow buttons.
 * @csspart cancel - Cancel.
 * @csspart restart - New game, in a message.
 * @csspart keep-playing - Keep playing.
 * @csspart revive - Revive.
 * @csspart share - Share.
 * @csspart watch - Watch.
 * @csspart review - Review.
 * @csspart practice - Try from here, in a review.
 * @csspart backup - The link in the statistics that opens the backup.
 * @csspart copy-backup - Copy backup.
 * @csspart paste-backup - Paste backup.
 * @csspart load-backup - Load, and Replace.
 * @csspart keep-game - Keep this game.
 * @csspart show-board - Puts the end message aside.
 * @csspart show-result - Brings it back.
 *
 * @cssprop --game-2048-background - The card behind the game, and the text on a message's main button.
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
export class Game2048 extends BoardElement {
  /** @internal */
  static readonly [REGISTRY] = ownRegistry;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...OPTION_NAMES];
  }

  /** Adds a language, or changes texts of one, also for the games that are already shown. */
  static addLanguage(tag: string, strings: Partial<Strings>): void {
    sharedLanguages().add(tag, readStrings(strings, 'strings', warn));
  }

  /** @internal */
  readonly [OPTIONS] = new OptionValues(this, gameReaders, (name) => this.#optionChanged(name));
  readonly #match: Match = new Match(browser, this[OPTIONS].values, {
    render: (action) => this.#showAction(action),
    played: (action, before) =>
      this.#plugins.all.forEach((plugin) => plugin.played?.(action, before)),
    dispatch: (type, detail) => fire(this, type, detail),
    challenge: () => this.#plugins.ask((plugin) => plugin.challenge?.()),
  });
  readonly #sound = new SoundController(this, () => this.#match.siteStore);
  readonly #appearance = new AppearanceController(this, ownRegistry.languages);
  readonly #effects = new GameEffects(this);
  readonly #input = new InputController(this, {
    game: () => this.#match.game,
    isOutdated: () => this.#match.isOutdated,
    store: () => this.#match.siteStore,
    panelChanged: () => this.#effects.announce(),
    toggleSound: () => {
      this.#match.start();
      this.#sound.toggle();
      this.#match.events.emit('sound');
    },
  });
  readonly #plugins: Plugins = new Plugins({
    host: this,
    match: this.#match,
    controls: this.#input,
    options: () => this[OPTIONS].values,
    reconfigure: () => this.#optionChanged(),
    announce: (key) => this.#effects.announce(key),
    addStyles: (css) => this.#appearance.layout.addStyles(css),
  });
  #model!: Model;

  constructor() {
    super();
    listenToPage(this, this.#match);
    warnOfMissingExtras(this, () => this[OPTIONS].values);
    this[OPTIONS].adoptEarlyProperties();
  }

  /**
   * Whether moves make a sound; off by default. The property follows the player's toggle, whose
   * last choice wins at the next load unless the attribute says off.
   * @attr
   */
  get sound(): boolean {
    return this.#sound.isOn;
  }
  set sound(value: BareInput) {
    this[OPTIONS].set('sound', value);
  }

  /**
   * Text of up to 256 characters that decides the game, also after New game. `daily` stands for
   * the date, as `YYYY-MM-DD`. Without one, games are random.
   * @attr
   */
  get seed(): string | null {
    return this[OPTIONS].values.seed;
  }
  set seed(value: BareInput) {
    this[OPTIONS].set('seed', value);
  }

  /**
   * The IANA time zone whose midnight begins each daily game. By default the reader's own.
   * @attr
   */
  get timezone(): string | null {
    return this[OPTIONS].values.timezone;
  }
  set timezone(value: BareInput) {
    this[OPTIONS].set('timezone', value);
  }

  /**
   * The date of the daily game #1, from which days are numbered.
   * @attr
   */
  get since(): string | null {
    return this[OPTIONS].values.since;
  }
  set since(value: BareInput) {
    this[OPTIONS].set('since', value);
  }

  /**
   * 3 to 8; by default 4.
   * @attr
   */
  get rows(): number {
    return settleRules(this[OPTIONS].values).rows;
  }
  set rows(value: OptionInput) {
    this[OPTIONS].set('rows', value);
  }

  /**
   * 3 to 8; by default 4.
   * @attr
   */
  get columns(): number {
    return settleRules(this[OPTIONS].values).columns;
  }
  set columns(value: OptionInput) {
    this[OPTIONS].set('columns', value);
  }

  /**
   * The winning tile: a power of two from 8 to 131072; by default 2048.
   * @attr
   */
  get goal(): number {
    return this[OPTIONS].values.goal;
  }
  set goal(value: OptionInput) {
    this[OPTIONS].set('goal', value);
  }

  /**
   * The odds that a new tile is a 4: 0 to 1 in steps of 0.01, or `10%`; by default 0.5.
   * @attr
   */
  get fours(): number {
    return this[OPTIONS].values.fours;
  }
  set fours(value: OptionInput) {
    this[OPTIONS].set('fours', value);
  }

  /**
   * A start position with tiles from 2 to 2^30, such as `2 2 0/0 0 0/0 . 4`. Rows on lines,
   * spreadsheet cells and JSON work too. It sets the board's size. A jammed one starts lost, with
   * no event and no revive.
   * @attr
   */
  get start(): string | null {
    return this[OPTIONS].values.start;
  }
  set start(value: BoardInput) {
    this[OPTIONS].set('start', value);
  }

  /**
   * How many undos a game allows: a number, `off`, or by default `Infinity`.
   * @attr
   */
  get undos(): number {
    return this[OPTIONS].values.undos;
  }
  set undos(value: BareInput) {
    this[OPTIONS].set('undos', value);
  }

  /**
   * How many revives a game allows, likewise.
   * @attr
   */
  get revives(): number {
    return this[OPTIONS].values.revives;
  }
  set revives(value: BareInput) {
    this[OPTIONS].set('revives', value);
  }

  /**
   * How many times a slot's game may be started over, likewise.
   * @attr
   */
  get restarts(): number {
    return this[OPTIONS].values.restarts;
  }
  set restarts(value: BareInput) {
    this[OPTIONS].set('restarts', value);
  }

  /**
   * How many hints a game allows; bare for no limit. Needs the full script.
   * @attr
   */
  get hints(): number {
    return this[OPTIONS].values.hints;
  }
  set hints(value: BareInput) {
    this[OPTIONS].set('hints', value);
  }

  /**
   * Offers to share a finished game, with a link to the page or to this address. Needs the full
   * script.
   * @attr
   */
  get share(): boolean | string {
    return this[OPTIONS].values.share;
  }
  set share(value: BareInput) {
    this[OPTIONS].set('share', value);
  }

  /**
   * Keeps statistics, and adds their panel, Watch and the count of moves. Needs the full script.
   * @attr
   */
  get stats(): boolean {
    return this[OPTIONS].values.stats;
  }
  set stats(value: BareInput) {
    this[OPTIONS].set('stats', value);
  }

  /**
   * `focus`, or `page` to take keys outside fields, controls and dialogs too. Of several such
   * games, the visible one used last gets them.
   * @attr
   */
  get keys(): Keys {
    return this[OPTIONS].values.keys;
  }
  set keys(value: Keys | null | undefined) {
    this[OPTIONS].set('keys', value);
  }

  /**
   * A name for the save slot, or `off` to leave storage alone. `false` and `no` are names, and
   * give a warning.
   * @attr
   */
  get storage(): string | null {
    return this[OPTIONS].values.storage;
  }
  set storage(value: OptionInput) {
    this[OPTIONS].set('storage', value);
  }

  /**
   * Adds a button that opens a calendar of the past daily games. It needs `seed="daily"`, `since`
   * and the full script.
   * @attr
   */
  get archive(): boolean {
    return this[OPTIONS].values.archive;
  }
  set archive(value: BareInput) {
    this[OPTIONS].set('archive', value);
  }

  /**
   * Offers a review of the finished game, which shows where it went wrong. It needs the full script.
   * @attr
   */
  get review(): boolean {
    return this[OPTIONS].values.review;
  }
  set review(value: BareInput) {
    this[OPTIONS].set('review', value);
  }

  /**
   * Plain text for the message at a win, such as a coupon. Content in the slot `win` replaces it.
   * @attr
   */
  get win(): string | null {
    return this[OPTIONS].values.win;
  }
  set win(value: BareInput) {
    this[OPTIONS].set('win', value);
  }

  /**
   * Plain text for the message at a loss. Content in the slot `lose` replaces it.
   * @attr
   */
  get lose(): string | null {
    return this[OPTIONS].values.lose;
  }
  set lose(value: BareInput) {
    this[OPTIONS].set('lose', value);
  }

  /** The score of this game. */
  get score(): number {
    return this.#match.game.position.score;
  }

  /** The best score under these rules, with any seed. It never falls. */
  get best(): number {
    return this.#match.best;
  }

  /** The number of moves, less those taken back. */
  get moves(): number {
    return this.#match.game.position.moves;
  }

  /** A copy of the board: rows of numbers, with 0 for an empty cell. */
  get board(): number[][] {
    const { position, rules } = this.#match.game;
    return toRows(position.cells, rules.columns);
  }

  /** `playing`, `won` while the game is stopped at a win, or `lost`. */
  get status(): Status {
    return this.#match.status;
  }

  /** Whether `undo()` would act. */
  get canUndo(): boolean {
    return this.#match.canUndo;
  }

  /** The seed in use: the date in a daily game, and a made-up one in a random game. */
  get currentSeed(): string {
    return this.#match.game.seed;
  }

  /** The days in a row, up to today or yesterday, whose daily game was played to its end. */
  get streak(): number {
    return this.#match.streak;
  }

  /** The game's moves as one URL-safe string, which `verify` can check. */
  get replay(): string {
    return toReplay(this.#match.game);
  }

  /** The whole game as one URL-safe string, which `load` takes. */
  get snapshot(): string {
    return toSnapshot(this.#match.game);
  }

  /** `{ played, won, best, streak, longestStreak, topTiles }`, or null without `stats`. */
  get statistics(): Game2048Statistics | null {
    return this.#plugins.ask((plugin) => plugin.statistics?.()) ?? null;
  }

  /**
   * The reader's own game, best score, streak and statistics as one URL-safe string, which `load`
   * merges. Null with only the small script.
   */
  get backup(): string | null {
    return this.#plugins.ask((plugin) => plugin.backup?.()) ?? null;
  }

  /** Takes `up`, `down`, `left` or `right`, or throws a TypeError. Tells whether it moved. */
  move(direction: Direction): boolean {
    return this.#match.move(direction);
  }

  /** Takes back one move, or revives a lost game. Tells whether it acted. */
  undo(): boolean {
    return this.#match.undo();
  }

  /** Goes on after a win. Tells whether it acted. */
  keepPlaying(): boolean {
    return this.#match.keepPlaying();
  }

  /** Starts over without asking, or opens a new day's game. Tells whether it acted. */
  newGame(): boolean {
    return this.#match.newGame();
  }

  /** Takes a snapshot, a replay or a backup. Gives `{ ok: true }` or a refusal, and never throws. */
  load(text: string): LoadResult {
    return this.#plugins.ask((plugin) => plugin.load?.(text)) ?? this.#match.load(text);
  }

  /** Promises a suggested direction; null if no hint is allowed, or if the board changed meanwhile. */
  hint(): Promise<Direction | null> {
    return this.#plugins.ask((plugin) => plugin.hint?.()) ?? Promise.resolve(null);
  }

  /** Gives the game the keyboard. */
  override focus(options: FocusOptions = {}): void {
    if (this.isConnected) this.performUpdate();
    this.#input.focus.focusGame(options);
  }

  declare addEventListener: ListenerMethod<this, Game2048EventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, Game2048EventMap, EventListenerOptions>;

  /** @internal */
  protected override update(changed: PropertyValues): void {
    // This does not call `start`, because that fires events, and none may fire during a render.
    this.#match.current.open();
    const options = this[OPTIONS].values;
    const { game } = this.#match;
    const topOfLadder = this.#input.panel === 'help' ? game.rules.goal : 0;
    const lastPicture = Math.max(AHEAD * Math.max(...game.position.cells), topOfLadder);
    const shownAhead = isNewcomer({ match: this.#match }) ? [game.rules.goal] : [];
    const appearance = this.#appearance.prepare(options, game, lastPicture, shownAhead);
    this.#model = {
      ...appearance,
      options,
      match: this.#match,
      sound: this.sound,
      isTouchOnly: isTouchOnly(),
      controls: this.#input,
      plugins: this.#plugins.all.map((plugin) => plugin.content?.(appearance) ?? {}),
    };
    const hasFocus = !!this.#input.focus.active;
    super.update(changed);
    this.#effects.afterRender(this.#model, hasFocus);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return gameView(this.#model);
  }

  /** @internal */
  get [PROVENANCE](): Provenance {
    const { isOwn, playedAt } = this.#match;
    return { isOwn, playedAt };
  }

  #optionChanged(name?: keyof GameOptions): void {
    const { values } = this[OPTIONS];
    this.requestUpdate();
    if (name !== 'sound') this.#match.current.configure(values);
    else if (this.#sound.setOption(values.sound)) this.#match.events.emit('sound');
  }

  #showAction(action?: Action): void {
    if (action) this.#effects.showAction(action, this.#match.game);
    if (action?.trace) this.#sound.playMove(action.trace);
    this.requestUpdate();
  }
}
