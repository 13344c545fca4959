import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import type { Status } from '../engine/game.js';
import { createFocus, find, type Focus } from './focus.js';
import { listenForKeys } from './keyboard.js';
import type { Keys } from './options.js';
import { followSwipe } from './swipe.js';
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

export interface Controls {
  panel: Panel | null;
  arrowsShown: boolean;
  readonly focus: Focus;
  readonly actions: Actions;
}

/** Turns a player's keys, swipes and clicks into the element's methods, and opens its panels. */
export function createControls(
  host: Playable,
  toggleSound: () => void,
  redraw: () => void,
): Controls {
  const focus = createFocus(host);

  function show(panel: Panel | null): void {
    controls.panel = panel;
    redraw();
  }

  const actions: Actions = {
    move: (direction) => controls.panel || host.move(direction),
    undo: () => host.undo(),
    keepPlaying: () => host.keepPlaying(),
    newGame() {
      focus.leaveButtons();
      host.newGame();
    },
    askNewGame() {
      if (host.status === 'playing' && host.moves >= MOVES_WORTH_ASKING) show('confirm');
      else actions.newGame();
    },
    toggleHelp: () => show(controls.panel === 'help' ? null : 'help'),
    toggleSound,
    toggleArrows() {
      controls.arrowsShown = !controls.arrowsShown;
      show(null);
    },
    closePanel: () => show(null),
    pressBoard(event) {
      // Or a mouse swipe would select text, or drag a draggable ancestor.
      event.preventDefault();
      focus.toPlay();
      followSwipe(event, actions.move);
    },
    click(event) {
      // A click, unlike Enter on a button, is followed by arrows. This runs before the button's
      // own action, so that a host's listener has the last word on focus.
      if (event.detail && !(event.target as Element).closest('.arrows')) focus.toPlay();
    },
  };

  listenForKeys(host, (command) => {
    if (command === 'close') {
      if (!controls.panel) return false;
      show(null);
    } else if (controls.panel) {
      // The page is kept from scrolling, so a long text must be scrolled here.
      const lines = Number(command === 'down') - Number(command === 'up');
      find(host, '.message')?.scrollBy(0, lines * SCROLL_PIXELS);
    } else {
      focus.leaveButtons();
      if (command === 'undo') host.undo();
      else host.move(command);
    }
    return true;
  });

  const controls: Controls = { panel: null, arrowsShown: false, focus, actions };
  return controls;
}
