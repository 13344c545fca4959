import { render, type ReactiveController, type ReactiveElement } from 'lit';
import type { Cells } from '../../../engine/board.js';
import type { Game } from '../../../engine/game.js';
import type { MoveTrace } from '../../match/action.js';
import type { Faces } from '../faces.js';
import { find, findAll } from '../../dom/find.js';
import { AnimationGroup, type Step } from './animation-group.js';
import { tile } from '../tile.js';

// Times are in units of a slide's time.
const SLIDE_ENDS = 1;
const ALL_SETTLED = 1.8;
const POINTS_GONE = 6;
/** Ending the animations costs a frame. They end late, so that the next move usually ends them. */
const FINISH = POINTS_GONE;

const APPEAR = [
  { at: 0, transform: 'scale(0)' },
  { at: 0.7, transform: 'scale(0)' },
  { at: ALL_SETTLED, transform: 'none' },
];
const POP = [
  { at: 0, transform: 'scale(0)' },
  { at: 0.7, transform: 'scale(0)' },
  { at: 1.2, transform: 'scale(1.18)' },
  { at: ALL_SETTLED, transform: 'none' },
];
/** Hides a stand-in once the merged tile covers it, because a host's tiles may be transparent. */
const VANISH = [
  { at: 1.2, transform: 'none' },
  { at: 1.25, transform: 'scale(0)' },
];
const RISE = [
  { at: 0, transform: 'none', opacity: 1 },
  { at: 3, transform: 'translateY(-85%)', opacity: 1 },
  { at: POINTS_GONE, transform: 'translateY(-125%)', opacity: 0 },
];

/**
 * The distance between two cells is 112.5% of a tile. A slide starts a little way along its path,
 * so that the first frame after a key press already shows movement.
 */
const SLIDE_PERCENT_PER_CELL = 96;

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion)').matches;

function slide(from: number, to: number, columns: number): Step[] {
  const x = ((from % columns) - (to % columns)) * SLIDE_PERCENT_PER_CELL;
  const y = (Math.floor(from / columns) - Math.floor(to / columns)) * SLIDE_PERCENT_PER_CELL;
  return [
    { at: 0, transform: `translate(${x}%,${y}%)` },
    { at: SLIDE_ENDS, transform: 'none' },
  ];
}

/**
 * Animates a board after a render. The DOM always holds the present board, and animations only
 * show how it came about, so input never waits for one.
 */
export class BoardAnimation implements ReactiveController {
  /** A slide's time in milliseconds; 0 if nothing is to move. */
  duration = 0;

  readonly #host: ReactiveElement;
  readonly #group = new AnimationGroup();
  #shownCells?: Cells;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Reads the duration before the render changes the DOM, so that reading it forces no layout. */
  hostUpdate(): void {
    const sizer = this.#host.hasUpdated && !prefersReducedMotion() && find(this.#host, '.sizer');
    // The stylesheet turns the host's --game-2048-duration into this value, which is in seconds.
    this.duration = sizer ? parseFloat(getComputedStyle(sizer).transitionDuration) * 1000 || 0 : 0;
  }

  hostDisconnected(): void {
    this.#group.finish();
  }

  /** If the board has changed since the last render, animates the move or the deal that led to it. */
  show(game: Game, origin: MoveTrace | 'dealt' | undefined, faces: Faces): void {
    if (game.position.cells === this.#shownCells) return;
    this.#shownCells = game.position.cells;
    this.#group.finish();
    if (!origin || !this.duration) return;
    if (origin === 'dealt') this.#showDeal();
    else this.#showMove(game, origin, faces);
  }

  #showDeal(): void {
    this.#group.start(this.duration, ALL_SETTLED);
    for (const dealt of findAll(this.#host, '.cell>.tile')) this.#group.add(dealt, APPEAR);
  }

  #showMove({ rules }: Game, { paths, merged, spawned, gained }: MoveTrace, faces: Faces): void {
    const group = this.#group;
    group.start(this.duration, FINISH);
    const tiles = findAll(this.#host, '.cell>:last-child');
    for (const { value, from, to } of paths) {
      const steps = slide(from, to, rules.columns);
      if (merged.includes(to))
        group.add(this.#addMergedTile(tiles[to], value, faces), [...steps, ...VANISH]);
      else if (from !== to) group.add(tiles[to], steps);
    }
    for (const index of merged) group.add(tiles[index], POP);
    group.add(tiles[spawned], APPEAR);
    if (gained) this.#showPoints(gained);
  }

  /** Adds a stand-in for a tile that has merged away. It slides in under the merged tile. */
  #addMergedTile(merged: Element, value: number, faces: Faces): Element {
    const scratch = new DocumentFragment();
    render(tile(value, faces), scratch);
    const copy = scratch.firstElementChild!;
    copy.setAttribute('aria-hidden', 'true');
    merged.parentNode!.insertBefore(copy, merged);
    this.#group.onFinish(() => copy.remove());
    return copy;
  }

  #showPoints(gained: number): void {
    const points = find(this.#host, '[part=score] .points');
    if (!points) return;
    points.dataset.points = `+${gained}`;
    this.#group.add(points, RISE);
  }
}
