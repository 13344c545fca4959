import type { ReactiveElement } from 'lit';
import type { Direction } from '../../engine/board.js';
import type { Game, Status } from '../../engine/game.js';
import type { Keys } from '../options/readers.js';
import { readPreference, writePreference } from '../saves/preferences.js';
import type { Store } from '../saves/store.js';
import { find } from '../dom/find.js';
import { canScroll } from '../dom/scroll.js';
import type { Controls, Panel } from '../view/model.js';
import { FocusController } from './focus.js';
import { commandOf, type KeyCommand } from './key-map.js';
import { listenForKeys } from './keyboard.js';
import { isByPointer, watchDoubleClicks } from './double-click.js';
import { InputOwnership } from './ownership.js';
import { listenForSwipes } from './swipe.js';

/** From this many moves on, the New game button asks first. */
const MOVES_WORTH_ASKING = 10;
const SCROLL_PIXELS = 40;

type Command = KeyCommand | 'swipe';

const linesOf = (command: Command): number => Number(command === 'down') - Number(command === 'up');

/** The part of the element's public API that the controls play through. */
interface Playable extends ReactiveElement {
  readonly keys: Keys;
  readonly moves: number;
  readonly status: Status;
  readonly canUndo: boolean;
  readonly hints: number;
  readonly currentSeed: string;
  move(direction: Direction): boolean;
  undo(): boolean;
  keepPlaying(): boolean;
  newGame(): boolean;
  hint(): Promise<unknown>;
}

/** What the controls need beyond that API. */
interface ControlsHost {
  game(): Game;
  isOutdated(): boolean;
  store(): Store;
  toggleSound(): void;
  panelChanged(): void;
}

/** Turns a player's keys, swipes and clicks into the element's methods, and opens its panels. */
export class InputController implements Controls {
  readonly focus: FocusController;
  readonly onBoardTouch: EventListenerObject;
  arrowsShown = false;

  readonly #host: Playable;
  readonly #internals: ControlsHost;
  readonly #isStray = watchDoubleClicks();
  /** A panel counts as closed as soon as the game changes, for example by a move in another tab. */
  #opened?: { panel: Panel | null; game: Game };

  constructor(host: Playable, internals: ControlsHost) {
    this.#host = host;
    this.#internals = internals;
    this.focus = new FocusController(host);
    const ownership = new InputOwnership<Command>(host, (command) => this.#canAct(command));
    listenForKeys({ host, ownership, commandOf, run: (command) => this.#run(command) });
    this.onBoardTouch = listenForSwipes({
      host,
      begin: () => (ownership.isOurs('swipe') ? this.#beginSwipe() : undefined),
    });
    host.addController({
      hostUpdate: () => {
        if (!host.hasUpdated) this.arrowsShown = !!readPreference(internals.store(), 'arrows');
      },
    });
  }

  get panel(): Panel | null {
    return this.#opened?.game === this.#internals.game() ? this.#opened.panel : null;
  }

  readonly move = (direction: Direction): void => {
    if (!this.panel) this.#host.move(direction);
  };

  readonly undo = (): void => void this.#host.undo();
  readonly keepPlaying = (): void => void this.#host.keepPlaying();
  readonly toggleSound = (): void => this.#internals.toggleSound();

  readonly newGame = (): void => {
    this.focus.leaveButtons();
    this.#host.newGame();
  };

  readonly askNewGame = (): void => {
    const { status, moves } = this.#host;
    // A game of another day that stands at its win is done, and going to today's loses nothing.
    const isDone = status === 'lost' || (status === 'won' && this.#internals.isOutdated());
    if (!isDone && moves >= MOVES_WORTH_ASKING) this.show('confirm');
    else this.newGame();
  };

  readonly toggleArrows = (): void => {
    this.arrowsShown = !this.arrowsShown;
    writePreference(this.#internals.store(), 'arrows', this.arrowsShown);
    this.show(null);
  };

  readonly show = (panel: Panel | null): void => {
    this.#opened = { panel, game: this.#internals.game() };
    this.#internals.panelChanged();
    if (!panel) return;
    // The reader may see only the header, with the panel below the edge of the screen.
    void this.#host.updateComplete.then(() =>
      find(this.#host, '.message')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  };

  /** This runs before the button's action, so a host's listener for that action can move focus last. */
  readonly onClick = {
    capture: true,
    handleEvent: (event: MouseEvent): void => this.#onClick(event),
  };

  #onClick(event: MouseEvent): void {
    const target = event.target as Element;
    const isOwn = target.getRootNode() === this.#host.shadowRoot;
    const isStray = this.#isStray(event);
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    }
    // After a click the player will press arrows, so the board gets focus. After Enter, focus stays.
    const keepsFocus = target.closest('.arrows,textarea,input,game-2048-viewer') || !isOwn;
    if (isByPointer(event) && (isStray || !keepsFocus)) this.focus.focusGame();
  }

  #canAct(command: Command): boolean {
    const host = this.#host;
    const { panel } = this;
    const isPlaying = host.status === 'playing';
    if (command === 'close') return !!panel;
    // The reader cannot see yet that the game has ended, and their next move must not scroll the page.
    const isEnding = !!find(host, '.arriving');
    if (command === 'swipe') return isEnding || (isPlaying && !panel);
    if (command === 'undo') return host.canUndo;
    if (command === 'hint') return isPlaying && host.hints > 0;
    const message = find(host, '.message');
    // While a panel pauses the game, its keys stay ours, or they would scroll the game out of view.
    return isPlaying || isEnding || (!!message && canScroll(message, linesOf(command)));
  }

  #run(command: Command): void {
    const host = this.#host;
    if (command === 'close') return this.show(null);
    find(host, '.message')?.scrollBy(0, linesOf(command) * SCROLL_PIXELS);
    const isPaused = this.panel !== null && this.panel !== 'board';
    if (command === 'stay' || command === 'swipe' || isPaused) return;
    this.focus.leaveButtons();
    if (command === 'undo') host.undo();
    else if (command === 'hint') void host.hint();
    else this.move(command);
  }

  #beginSwipe(): (direction?: Direction) => void {
    const { currentSeed } = this.#host;
    return (direction) => {
      this.focus.focusGame();
      // The press itself may have brought a new day's game, which the swipe was not meant for.
      if (direction && this.#host.currentSeed === currentSeed) this.move(direction);
    };
  }
}
