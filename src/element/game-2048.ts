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
import { missingExtras, refuseBackup, warnAfterLoad } from './missing-extras.js';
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
 * @fires {Game2048EventMap['beforemove']} beforemove - A move is about to change the board. `detail` also has `direction`. Call `preventDefault()` to stop the move.
 * @fires {Game2048EventMap['move']} move - A move was made. `detail` also has `direction`.
 * @fires {Game2048EventMap['undo']} undo - A move was taken back.
 * @fires {Game2048EventMap['revive']} revive - A lost game went back two moves.
 * @fires {Game2048EventMap['restart']} restart - A new game began. `detail.previous` has the usual fields of `detail`, for the game before it.
 * @fires {Game2048EventMap['hint']} hint - A hint was shown. `detail` also has `direction`.
 * @fires {Game2048EventMap['share']} share - Share was pressed. `detail.text` is the text to share. Call `preventDefault()` to share it in your own way.
 * @fires {Game2048EventMap['score']} score - The score changed, for any reason. `detail.delta` is the change, which is negative after an undo or a new game.
 * @fires {Game2048EventMap['win']} win - A move made the goal tile. `detail` also has `replay`.
 * @fires {Game2048EventMap['lose']} lose - After a move, no other is possible. `detail` also has `replay`.
 * @fires {Game2048EventMap['statechange']} statechange - Something has changed. It follows the other events, and `detail.cause` says what happened.
 *
 * @slot heading - Replaces the title.
 * @slot actions - Your own links or buttons, beside the header's buttons.
 * @slot win - Shown in the result of a game that was won, also if the player goes on and the board fills up.
 * @slot lose - Shown in the result when no move is left.
 *
 * @csspart header - Everything above the board, or beside it in a wide box.
 * @csspart title - The title.
 * @csspart caption - The date, or the score to beat.
 * @csspart score - The score and its label.
 * @csspart best - The best score and its label.
 * @csspart button - Every button.
 * @csspart new-game - The New game button in the header.
 * @csspart undo - The Undo button.
 * @csspart help - The Help button.
 * @csspart sound - The Sound button.
 * @csspart hint - The Hint button.
 * @csspart stats - The Statistics button, in the header or the result.
 * @csspart today - The Today's game button, in the header or the result.
 * @csspart archive - The Archive button, which opens the calendar.
 * @csspart day - Each day in the calendar.
 * @csspart previous-month - The calendar's button for the month before.
 * @csspart next-month - The calendar's button for the month after.
 * @csspart previous-year - The calendar's button for the year before, if the archive is that old.
 * @csspart next-year - The calendar's button for the year after.
 * @csspart own-game - The button that leaves a challenge.
 * @csspart board - The board.
 * @csspart cell - Every cell.
 * @csspart tile - Every tile.
 * @csspart tile-2 - Every tile with the value 2. There are also `tile-4`, `tile-8` and so on.
 * @csspart suggestion - A hint's mark on the board.
 * @csspart note - The text under the board.
 * @csspart message - Whatever covers the board: the result, Help, a question or a panel.
 * @csspart close - A panel's Close button.
 * @csspart arrows - The button in Help that shows or hides the arrow buttons.
 * @csspart cancel - The Cancel button.
 * @csspart restart - The New game button in the result, and in the question before starting over.
 * @csspart keep-playing - The Keep playing button.
 * @csspart revive - The Revive button.
 * @csspart share - The Share button.
 * @csspart watch - The Watch button.
 * @csspart review - The Review button.
 * @csspart practice - The Try from here button in a review.
 * @csspart backup - The link in the statistics that opens the backup.
 * @csspart copy-backup - The Copy backup button.
 * @csspart paste-backup - The Paste backup button.
 * @csspart load-backup - The Load and Replace buttons for a pasted backup.
 * @csspart keep-game - The Keep this game button.
 * @csspart show-board - The eye button, which hides the result to show the final board.
 * @csspart show-result - The button that shows the result again.
 *
 * @cssprop --game-2048-background - The card behind the game, and the text on a message's main button.
 * @cssprop --game-2048-text - Text, buttons and focus rings.
 * @cssprop --game-2048-board - The board.
 * @cssprop --game-2048-cell - Empty cells.
 * @cssprop --game-2048-tile-2 - Tiles with the value 2. There is one for each value up to `--game-2048-tile-2048`.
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

  /**
   * Adds or corrects the language with this code, such as `nl`, in every game on the page. With a
   * script tag, `customElements.get('game-2048')` gives the class.
   */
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
    warnAfterLoad(this, () => missingExtras(this, this[OPTIONS].values));
    this[OPTIONS].adoptEarlyProperties();
  }

  /**
   * Turns sound on. It is off by default. Once a player has pressed the Sound button, their choice
   * is used at later visits, unless you write `sound="off"`. The property tells whether sound is on
   * now.
   * @attr
   */
  get sound(): boolean {
    return this.#sound.isOn;
  }
  set sound(value: BareInput) {
    this[OPTIONS].set('sound', value);
  }

  /**
   * A text of up to 256 characters that decides which tiles appear. Everyone with the same seed and
   * moves gets the same game, also after New game. `daily` uses today's date, as `YYYY-MM-DD`.
   * Without a seed, every game is random.
   * @attr
   */
  get seed(): string | null {
    return this[OPTIONS].values.seed;
  }
  set seed(value: BareInput) {
    this[OPTIONS].set('seed', value);
  }

  /**
   * The time zone in which a new daily game starts at midnight, such as `Europe/London`. By default
   * it is the reader's own.
   * @attr
   */
  get timezone(): string | null {
    return this[OPTIONS].values.timezone;
  }
  set timezone(value: BareInput) {
    this[OPTIONS].set('timezone', value);
  }

  /**
   * The date of your first daily game. The game numbers its days from there, starting at #1.
   * @attr
   */
  get since(): string | null {
    return this[OPTIONS].values.since;
  }
  set since(value: BareInput) {
    this[OPTIONS].set('since', value);
  }

  /**
   * The number of rows, from 3 to 8. The default is 4.
   * @attr
   */
  get rows(): number {
    return settleRules(this[OPTIONS].values).rows;
  }
  set rows(value: OptionInput) {
    this[OPTIONS].set('rows', value);
  }

  /**
   * The number of columns, from 3 to 8. The default is 4.
   * @attr
   */
  get columns(): number {
    return settleRules(this[OPTIONS].values).columns;
  }
  set columns(value: OptionInput) {
    this[OPTIONS].set('columns', value);
  }

  /**
   * The tile that wins the game: 8, 16, 32 and so on, up to 131072. The default is 2048.
   * @attr
   */
  get goal(): number {
    return this[OPTIONS].values.goal;
  }
  set goal(value: OptionInput) {
    this[OPTIONS].set('goal', value);
  }

  /**
   * The chance that a new tile is a 4 and not a 2. Write a number from 0 to 1 in steps of 0.01, or
   * a percentage such as `10%`. The default is 0.5.
   * @attr
   */
  get fours(): number {
    return this[OPTIONS].values.fours;
  }
  set fours(value: OptionInput) {
    this[OPTIONS].set('fours', value);
  }

  /**
   * The board to start from, such as `2 2 0/0 0 0/0 . 4`. It also sets the board's size. Tiles go
   * from 2 to 2^30. Rows on separate lines, cells copied from a spreadsheet and JSON work too. A
   * board with no possible move starts as a lost game, fires no `lose` event and cannot be revived.
   * @attr
   */
  get start(): string | null {
    return this[OPTIONS].values.start;
  }
  set start(value: BoardInput) {
    this[OPTIONS].set('start', value);
  }

  /**
   * How many times the player may press Undo in one game: a number, or `off`. By default there is
   * no limit, and the property is `Infinity`.
   * @attr
   */
  get undos(): number {
    return this[OPTIONS].values.undos;
  }
  set undos(value: BareInput) {
    this[OPTIONS].set('undos', value);
  }

  /**
   * How many times the player may revive a lost game: a number, or `off`. By default there is no
   * limit.
   * @attr
   */
  get revives(): number {
    return this[OPTIONS].values.revives;
  }
  set revives(value: BareInput) {
    this[OPTIONS].set('revives', value);
  }

  /**
   * How many times the player may start over: a number, or `off`. By default there is no limit. In a
   * daily game the count begins anew each day. In any other game the count is never reset.
   * @attr
   */
  get restarts(): number {
    return this[OPTIONS].values.restarts;
  }
  set restarts(value: BareInput) {
    this[OPTIONS].set('restarts', value);
  }

  /**
   * Adds a Hint button. Give the number of hints in one game, or no value for no limit. It needs
   * the full script.
   * @attr
   */
  get hints(): number {
    return this[OPTIONS].values.hints;
  }
  set hints(value: BareInput) {
    this[OPTIONS].set('hints', value);
  }

  /**
   * Adds a Share button to the result. The shared link leads to this page, or to the URL that you
   * give as the value. It needs the full script.
   * @attr
   */
  get share(): boolean | string {
    return this[OPTIONS].values.share;
  }
  set share(value: BareInput) {
    this[OPTIONS].set('share', value);
  }

  /**
   * Keeps the player's statistics, and adds a button that shows them. It also shows a move counter
   * under the board, and adds a Watch button to the result. It needs the full script.
   * @attr
   */
  get stats(): boolean {
    return this[OPTIONS].values.stats;
  }
  set stats(value: BareInput) {
    this[OPTIONS].set('stats', value);
  }

  /**
   * With `focus`, the default, the arrow keys work once the game has focus. With `page` they work
   * anywhere on the page, except in its fields, controls and dialogs. If several games have `page`,
   * the visible one that was used last gets the keys.
   * @attr
   */
  get keys(): Keys {
    return this[OPTIONS].values.keys;
  }
  set keys(value: Keys | null | undefined) {
    this[OPTIONS].set('keys', value);
  }

  /**
   * A name that keeps this game's save apart from other games with the same rules and seed. With
   * `off`, nothing is saved or read. The texts `"false"` and `"no"` are taken as names, and give a warning.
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

  /** The player's best score with these rules, whatever the seed. It never falls. */
  get best(): number {
    return this.#match.best;
  }

  /** The number of moves made, not counting those that were taken back. */
  get moves(): number {
    return this.#match.game.position.moves;
  }

  /** A copy of the board: rows of numbers, with 0 for an empty cell. */
  get board(): number[][] {
    const { position, rules } = this.#match.game;
    return toRows(position.cells, rules.columns);
  }

  /** `playing`, `won` or `lost`. It is `won` only until the player chooses to keep playing. */
  get status(): Status {
    return this.#match.status;
  }

  /** Whether `undo()` would take back a move or revive the game now. */
  get canUndo(): boolean {
    return this.#match.canUndo;
  }

  /** The seed of this game. In a daily game it is the date, and a random game has a made-up one. */
  get currentSeed(): string {
    return this.#match.game.seed;
  }

  /** How many days in a row the player has finished the daily game, up to today or yesterday. */
  get streak(): number {
    return this.#match.streak;
  }

  /**
   * The game's rules, seed and moves as one URL-safe string. A server can check it with `verify`.
   */
  get replay(): string {
    return toReplay(this.#match.game);
  }

  /** The replay together with the undos, revives, restarts and hints used. `load` restores it. */
  get snapshot(): string {
    return toSnapshot(this.#match.game);
  }

  /** `{ played, won, best, streak, longestStreak, topTiles }`, or null without the attribute `stats`. */
  get statistics(): Game2048Statistics | null {
    return this.#plugins.ask((plugin) => plugin.statistics?.()) ?? null;
  }

  /**
   * The reader's own game, best score, streak and statistics as one URL-safe string, which `load`
   * merges. It needs the full script, the module `/stats` or the module `/archive`, and is null otherwise.
   */
  get backup(): string | null {
    return this.#plugins.ask((plugin) => plugin.backup?.()) ?? null;
  }

  /**
   * Moves `up`, `down`, `left` or `right`, and returns whether any tile moved. Any other direction
   * throws a TypeError.
   */
  move(direction: Direction): boolean {
    return this.#match.move(direction);
  }

  /** Takes back one move, or revives a lost game. Returns false if that is not allowed. */
  undo(): boolean {
    return this.#match.undo();
  }

  /** Continues after a win. Returns false if the game is not stopped at a win. */
  keepPlaying(): boolean {
    return this.#match.keepPlaying();
  }

  /**
   * Starts over without asking, or opens today's game if a new day has begun. Returns false if that
   * is not allowed.
   */
  newGame(): boolean {
    return this.#match.newGame();
  }

  /**
   * Loads a snapshot, a replay or a backup that comes from a game with the same rules. It fires no
   * `win` or `lose`. A backup needs the same script or module as the property `backup`. Returns
   * `{ ok: true }` or `{ ok: false, reason, message }`, and never throws.
   */
  load(text: string): LoadResult {
    const merged = this.#plugins.ask((plugin) => plugin.load?.(text));
    return merged ?? refuseBackup(text) ?? this.#match.load(text);
  }

  /**
   * Shows a hint, and resolves to its direction. It resolves to null if no hint is allowed, or if
   * the board changed during the search.
   */
  hint(): Promise<Direction | null> {
    return this.#plugins.ask((plugin) => plugin.hint?.()) ?? Promise.resolve(null);
  }

  /** Gives the game the keyboard's focus. */
  override focus(options: FocusOptions = {}): void {
    if (this.isConnected) this.performUpdate();
    this.#input.focus.focusGame(options);
  }

  declare addEventListener: ListenerMethod<this, Game2048EventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, Game2048EventMap, EventListenerOptions>;

  /** @internal */
  protected override update(changed: PropertyValues): void {
    // This does not call `start`, because that fires events, and none may fire during a render.
    this.#match.open();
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
    if (name !== 'sound') this.#match.configure(values);
    else if (this.#sound.setOption(values.sound)) this.#match.events.emit('sound');
  }

  #showAction(action?: Action): void {
    if (action) this.#effects.showAction(action, this.#match.game);
    if (action?.trace) this.#sound.playMove(action.trace);
    this.requestUpdate();
  }
}
