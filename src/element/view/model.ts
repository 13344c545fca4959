import type { Direction } from '../../engine/board.js';
import type { Game, Status } from '../../engine/game.js';
import type { Options } from '../options.js';
import type { Translate } from '../strings.js';
import type { Happening } from '../trail.js';

/** A message that the player opened, as against one that the game's status calls for. */
export type Panel = 'help' | 'confirm';

/** All that the templates show. */
export interface Model {
  game: Game;
  status: Status;
  best: number;
  canUndo: boolean;
  sound: boolean;
  options: Options;
  panel: Panel | null;
  arrowsShown: boolean;
  happening: Happening | null;
  /** Counts happenings, so that the same one twice is announced twice. */
  happenings: number;
  text: Translate;
  /** The language of the built-in texts; unknown when the host gives its own. */
  language?: string;
  actions: Actions;
}

/** All that the templates can ask for. */
export interface Actions {
  move: (direction: Direction) => void;
  undo: () => void;
  keepPlaying: () => void;
  newGame: () => void;
  askNewGame: () => void;
  toggleHelp: () => void;
  toggleSound: () => void;
  toggleArrows: () => void;
  closePanel: () => void;
  pressBoard: (event: PointerEvent) => void;
  click: (event: MouseEvent) => void;
}
