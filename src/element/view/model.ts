import type { TemplateResult } from 'lit';
import type { Direction } from '../../engine/board.js';
import type { Translator } from '../language/translator.js';
import type { Match } from '../match/match.js';
import type { AppearanceOptions, GameOptions } from '../options/readers.js';
import type { Faces } from './faces.js';

/**
 * The name of what the player has opened. The game's own panels are `help`, `confirm`, and `board`,
 * which is the final board with the end message put aside. A plugin names its panels itself.
 */
export type Panel = string;

/** What a game's and a viewer's templates both need. */
export interface Appearance {
  options: AppearanceOptions;
  translator: Translator;
  faces: Faces;
  title: string;
}

export interface Button {
  part: string;
  label: string;
  /** The path of its icon. */
  icon?: string;
  /** Stands beside the icon, also where the label has no room. */
  count?: string;
  action: () => void;
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
}

/** A button that is not offered leaves a gap in the list, so the others keep their nodes and focus. */
export type Buttons = (Button | false | undefined)[];

export interface Message {
  /** The panel's name, or for an end message `win`, `lose` or `winAndLose`. */
  kind: string;
  /** Whether it covers the header too. The plugin must then add the styles in extras/panel.css. */
  coversCard?: boolean;
  heading: string;
  subheading?: string;
  bannerStyle?: string;
  /** `lead` stands before the lines, and `content` after them. */
  lead?: unknown;
  lines: string[];
  content?: unknown;
  /** What `lead` shows, in words, for when the message is announced. */
  spoken?: string[];
  /** The first choice that is offered looks like the primary one. */
  choices: Buttons;
  /** A button with only its icon, in the top corner. */
  corner?: Button;
}

/** What a plugin adds to the game's templates. */
export interface PluginContent {
  /** In the header, after Undo. */
  button?: Button;
  /** Under the title. */
  caption?: string;
  /** In the line under the board. */
  note?: string;
  /** In the same line, while there is no note. */
  count?: string;
  /** Its own panel, while that is open. */
  message?: Message;
  overBoard?: TemplateResult;
  helpLine?: string;
  /** The next three go into the message at a win or a loss. */
  endLine?: string;
  endButton?: Button;
  endContent?: TemplateResult;
}

/** All that a game's templates show. They only read it. */
export interface Model extends Appearance {
  match: Match;
  options: GameOptions;
  sound: boolean;
  isTouchOnly: boolean;
  plugins: PluginContent[];
  controls: Controls;
}

/** What the player has opened, and all that the templates' buttons and board can ask for. */
export interface Controls {
  readonly panel: Panel | null;
  readonly arrowsShown: boolean;
  move: (direction: Direction) => void;
  undo: () => void;
  keepPlaying: () => void;
  newGame: () => void;
  askNewGame: () => void;
  toggleSound: () => void;
  toggleArrows: () => void;
  show: (panel: Panel | null) => void;
  onBoardTouch: EventListenerObject;
  onClick: EventListenerObject;
}
