import { render, type ReactiveController, type ReactiveElement } from 'lit';
import type { Game } from '../../engine/game.js';
import type { Trail } from '../match/trail.js';
import type { Faces } from './faces.js';
import { find, findAll } from './find.js';
import { Flight } from './flight.js';
import { tile } from './tile.js';

// Times are in units of a slide's time.
const SLIDE_ENDS = 1;
const ALL_SETTLED = 1.8;
const POINTS_GONE = 6;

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
const RISE = [
  { at: 0, transform: 'none', opacity: 1 },
  { at: 3, transform: 'translateY(-85%)', opacity: 1 },
  { at: POINTS_GONE, transform: 'translateY(-125%)', opacity: 0 },
];

/**
 * From one cell to the next is 112.5% of a tile. A slide begins a little way in,
 * so that the very first frame already differs.
 */
const SLIDE_PERCENT_PER_CELL = 96;

/**
 * Animates a board after a render. The DOM always holds the present board, and animations only
 * show how it came about, so input never waits for one.
 */
export class Motion implements ReactiveController {
  /** A slide's time in milliseconds; 0 if nothing is to move. */
  unit = 0;

  readonly #host: ReactiveElement;
  readonly #tiles = new Flight();
  readonly #points = new Flight();

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Before the DOM changes, reading a style costs nothing. */
  hostUpdate(): void {
    const board = find(this.#host, '.board');
    // The stylesheet settles the host's animation time and reduced motion into this one value.
    this.unit = board ? parseFloat(getComputedStyle(board).transitionDuration) * 1000 || 0 : 0;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.#tiles.land();
    this.#points.land();
  }

  showDeal(): void {
    this.stop();
    if (!this.unit) return;
    this.#tiles.start(this.unit, ALL_SETTLED);
    for (const dealt of findAll(this.#host, '.cell>.tile')) this.#tiles.add(dealt, APPEAR);
  }

  showMove({ rules }: Game, { paths, merged, spawned, gained }: Trail, faces: Faces): void {
    this.#tiles.land();
    if (!this.unit) return;
    const flight = this.#tiles;
    flight.start(this.unit, ALL_SETTLED);
    const tiles = findAll(this.#host, '.cell>:last-child');
    const { columns } = rules;
    for (const { value, from, to } of paths) {
      const mover = merged.includes(to) ? this.#addGhost(tiles[to], value, faces) : tiles[to];
      if (from === to) continue;
      const x = ((from % columns) - (to % columns)) * SLIDE_PERCENT_PER_CELL;
      const y = (Math.floor(from / columns) - Math.floor(to / columns)) * SLIDE_PERCENT_PER_CELL;
      flight.add(mover, [
        { at: 0, transform: `translate(${x}%,${y}%)` },
        { at: SLIDE_ENDS, transform: 'none' },
      ]);
    }
    for (const index of merged) flight.add(tiles[index], POP);
    flight.add(tiles[spawned], APPEAR);
    if (gained) this.#showPoints(gained);
  }

  /** A stand-in for a tile that merged away, under the one that it became. */
  #addGhost(merged: Element, value: number, faces: Faces): Element {
    const scratch = new DocumentFragment();
    render(tile(value, faces), scratch);
    const ghost = scratch.firstElementChild!;
    ghost.setAttribute('aria-hidden', 'true');
    merged.parentNode!.insertBefore(ghost, merged);
    this.#tiles.onLanding(() => ghost.remove());
    return ghost;
  }

  #showPoints(gained: number): void {
    const points = find(this.#host, '[part=score] .points');
    if (!points) return;
    this.#points.start(this.unit, POINTS_GONE);
    points.dataset.points = `+${gained}`;
    this.#points.add(points, RISE);
    this.#points.onLanding(() => delete points.dataset.points);
  }
}
