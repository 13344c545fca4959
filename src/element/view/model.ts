import type { TemplateResult } from 'lit';
import type { Direction } from '../../engine/board.js';
import type { Speech } from '../language/speech.js';
import type { Match } from '../match/match.js';
import type { GameOptions, LookOptions } from '../options/readers.js';
import type { Faces } from './faces.js';

/** What the player has opened. `board` is the final board, with the end message put aside. */
export type Panel = 'help' | 'confirm' | 'board';

/** How a game or a viewer is dressed. */
export interface Look {
  options: LookOptions;
  speech: Speech;
  faces: Faces;
  title: string;
  /** Whether the page has taken the host's box away, as with `display: inline`. */
  isUnboxed: boolean;
}

export interface Button {
  part: string;
  label: string;
  /** The path of its icon. */
  icon?: string;
  action: () => void;
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
}

/** What an extra adds to the picture. */
export interface Additions {
  /** In the header, after Undo. */
  buttons?: Button[];
  /** Under the title. */
  caption?: string;
  /** In the line under the board. */
  note?: string;
  overBoard?: TemplateResult;
  helpLines?: string[];
  /** The next three go into the message at a win or a loss. */
  endLines?: string[];
  endButtons?: Button[];
  endContent?: TemplateResult;
}

/** All that a game's templates show. */
export interface Model extends Look {
  match: Pick<
    Match,
    | 'game'
    | 'status'
    | 'best'
    | 'canUndo'
    | 'canRestart'
    | 'isDaily'
    | 'isOutdated'
    | 'streak'
    | 'saveFailed'
  >;
  options: GameOptions;
  sound: boolean;
  panel: Panel | null;
  arrowsShown: boolean;
  additions: Additions[];
  actions: Actions;
}

/** All that a game's templates can ask for. */
export interface Actions {
  move: (direction: Direction) => void;
  undo: () => void;
  keepPlaying: () => void;
  newGame: () => void;
  askNewGame: () => void;
  toggleSound: () => void;
  toggleArrows: () => void;
  show: (panel: Panel | null) => void;
  pressBoard: (event: PointerEvent) => void;
  click: (event: MouseEvent) => void;
}
