import type { TemplateResult } from 'lit';
import { BoardElement, OPTIONS } from '../../element/appearance-element.js';
import { fire, type ListenerMethod } from '../../element/events.js';
import type { BareInput, BoardInput } from '../../element/options/readers.js';
import { OptionValues } from '../../element/options/values.js';
import { find } from '../../element/dom/find.js';
import { toRows } from '../../engine/board.js';
import { VIEWER_OPTION_NAMES, viewerReaders } from './options.js';
import { ViewerController } from './controller.js';

export interface Game2048SeekDetail {
  move: number;
  moves: number;
  score: number;
  board: number[][];
}

export interface Game2048ViewerEventMap {
  seek: CustomEvent<Game2048SeekDetail>;
}

/**
 * Shows a game of 2048 move by move, or one board as a diagram. It never plays or saves.
 *
 * @tag game-2048-viewer
 *
 * @fires {Game2048ViewerEventMap['seek']} seek - Another move is shown: `{ move, moves, score, board }`.
 *
 * @slot heading - Stands in place of the title.
 * @slot actions - Stands beside the header's buttons.
 *
 * @csspart header - Everything above the board, or beside it in a wide box.
 * @csspart title - The title.
 * @csspart caption - The count of moves.
 * @csspart score - The score and its label.
 * @csspart button - Every button.
 * @csspart first - The button that goes to the start.
 * @csspart back - The button that goes back one move.
 * @csspart play - Play and Pause.
 * @csspart next - The button that goes forward one move.
 * @csspart last - The button that goes to the end.
 * @csspart slider - The slider.
 * @csspart next-moment - In a review, leads to the next mistake, the best move or the summary.
 * @csspart practice - Try from here, in a review.
 * @csspart restart-practice - Try again, in practice.
 * @csspart end-practice - Back to review, in practice.
 * @csspart board - The board.
 * @csspart cell - Every cell.
 * @csspart tile - Every tile.
 * @csspart tile-2 - Tiles of one value; likewise `tile-4` and on.
 * @csspart message - Tells why a replay cannot be shown.
 */
export class Game2048Viewer extends BoardElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...VIEWER_OPTION_NAMES];
  }

  /** @internal */
  readonly [OPTIONS] = new OptionValues(this, viewerReaders, (name) =>
    this.#controller.configure(this[OPTIONS].values, name),
  );
  readonly #controller: ViewerController = new ViewerController(this, this[OPTIONS].values, () => {
    const { move, moves, score, board } = this;
    fire(this, 'seek', { move, moves, score, board } satisfies Game2048SeekDetail);
  });

  constructor() {
    super();
    this[OPTIONS].adoptEarlyProperties();
  }

  /**
   * A replay, a snapshot or a challenge link. If it cannot be read, the viewer shows why.
   * @attr
   */
  get replay(): string | null {
    return this[OPTIONS].values.replay;
  }
  set replay(value: string | null | undefined) {
    this[OPTIONS].set('replay', value);
  }

  /**
   * The move that is shown, from 0, or `last`. The property changes as the reader steps
   * through the game.
   * @attr
   */
  get move(): number {
    return this.#controller.cursor.move;
  }
  set move(value: BareInput) {
    this[OPTIONS].set('move', value);
  }

  /**
   * Whether it plays by itself while it is in view, except under reduced motion.
   * @attr
   */
  get autoplay(): boolean {
    return this[OPTIONS].values.autoplay;
  }
  set autoplay(value: BareInput) {
    this[OPTIONS].set('autoplay', value);
  }

  /**
   * Without a replay, the board to show as a diagram, such as `2 2 0/0 0 0/0 0 4`.
   * @attr
   */
  get start(): string | null {
    return this[OPTIONS].values.start;
  }
  set start(value: BoardInput) {
    this[OPTIONS].set('start', value);
  }

  /**
   * Shows a review of the replay, with its mistakes marked. It needs the full script.
   * @attr
   */
  get review(): boolean {
    return this[OPTIONS].values.review;
  }
  set review(value: BareInput) {
    this[OPTIONS].set('review', value);
  }

  /** A copy of the board that is shown: rows of numbers, with 0 for an empty cell. */
  get board(): number[][] {
    const { position, rules } = this.#controller.cursor.shown;
    return toRows(position.cells, rules.columns);
  }

  /** The score at the move that is shown. */
  get score(): number {
    return this.#controller.cursor.shown.position.score;
  }

  /** The number of moves in the whole game. */
  get moves(): number {
    return this.#controller.cursor.length;
  }

  /** Gives the viewer the keyboard's focus. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    find(this, '.board')?.focus(options);
  }

  declare addEventListener: ListenerMethod<this, Game2048ViewerEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, Game2048ViewerEventMap, EventListenerOptions>;

  /** @internal */
  protected override render(): TemplateResult {
    return this.#controller.render();
  }
}
