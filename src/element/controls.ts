import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import type { Status } from '../engine/game.js';
import { Focus } from './focus.js';
import { Keyboard } from './keyboard.js';
import type { KeyCommand } from './keys.js';
import type { Keys } from './options.js';
import { Swipe } from './swipe.js';
import type { Actions, Panel } from './view/model.js';

/** From this many moves on, the New game button asks first. */
const MOVES_WORTH_ASKING = 10;
const SCROLL_PIXELS = 40;

/** The part of the element's public API that the controls play through. */
interface Playable extends ReactiveElement {
  readonly keys: Keys;
  readonly moves: number;
  readonly status: Status;
  move(direction: Direction): boolean;
  undo(): boolean;
  keepPlaying(): boolean;
  newGame(): void;
}

/** Turns a player's keys, swipes and clicks into the element's methods, and opens its panels. */
export class Controls {
  panel: Panel | null = null;
  arrowsShown = false;
  readonly focus: Focus;
  readonly actions: Actions;
  readonly #host: Playable;

  constructor(host: Playable, toggleSound: () => void) {
    this.#host = host;
    this.focus = new Focus(host);
    new Keyboard(host, (command) => this.#runKey(command));
    const swipe = new Swipe(host, (direction) => this.actions.move(direction));

    this.actions = {
      move: (direction) => this.panel || host.move(direction),
      undo: () => host.undo(),
      keepPlaying: () => host.keepPlaying(),
      newGame: () => {
        this.focus.leaveButtons();
        host.newGame();
      },
      askNewGame: () => {
        if (host.status === 'playing' && host.moves >= MOVES_WORTH_ASKING) this.#show('confirm');
        else this.actions.newGame();
      },
      toggleHelp: () => this.#show(this.panel === 'help' ? null : 'help'),
      toggleSound,
      toggleArrows: () => {
        this.arrowsShown = !this.arrowsShown;
        this.#show(null);
      },
      closePanel: () => this.#show(null),
      pressBoard: (event) => {
        // Or a mouse swipe would select text, or drag a draggable ancestor.
        event.preventDefault();
        this.focus.toPlay();
        swipe.start(event);
      },
      click: (event) => {
        // A click, unlike Enter on a button, is followed by arrows. Safari would focus nothing.
        const arrow = (event.target as Element).closest<HTMLElement>('.arrows button');
        if (event.detail && !arrow) this.focus.toPlay();
      },
    };
  }

  #show(panel: Panel | null): void {
    this.panel = panel;
    this.#host.requestUpdate();
  }

  #runKey(command: KeyCommand): boolean {
    if (command === 'close') {
      if (!this.panel) return false;
      this.#show(null);
    } else if (this.panel) {
      // The page is kept from scrolling, so a long text must be scrolled here.
      const lines = Number(command === 'down') - Number(command === 'up');
      this.focus.message?.scrollBy(0, lines * SCROLL_PIXELS);
    } else {
      if (this.#host.status === 'playing') this.focus.leaveButtons();
      if (command === 'undo') this.#host.undo();
      else this.#host.move(command);
    }
    return true;
  }
}
