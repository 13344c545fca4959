import { render, type ReactiveController, type ReactiveElement } from 'lit';
import type { Cells } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import type { Happening, Trail } from './trail.js';
import { tile } from './view/board.js';

/** From one cell to the next, in percent of a tile: a gap is an eighth of a cell. */
const PITCH = 112.5;
const APPEAR = { transform: ['scale(0)', 'none'] };
const POP = { transform: ['scale(0)', 'scale(1.18)', 'none'], offset: [0, 0.35, 1] };

/**
 * Animates the picture. The DOM always holds the present board, and animations only show
 * how it came about, so input never waits and an interrupted one leaves nothing to mend.
 */
export class Motion implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #animations: Animation[] = [];
  /** Stand-ins for the tiles that merged away. */
  readonly #ghosts: Element[] = [];
  #shownCells?: Cells;
  #milliseconds = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  // Before the DOM changes, reading a style costs nothing.
  hostUpdate(): void {
    const board = this.#host.renderRoot.querySelector('.board');
    // The stylesheet settles the host's animation time and reduced motion into this one value.
    this.#milliseconds = board ? parseFloat(getComputedStyle(board).transitionDuration) * 1000 : 0;
  }

  hostDisconnected(): void {
    this.#stop();
  }

  /** Call after each render. */
  show({ position: { cells }, rules }: Game, happening: Happening | null): void {
    if (cells === this.#shownCells) return;
    this.#shownCells = cells;
    this.#stop();
    if (!this.#milliseconds) return;
    const tiles = [...this.#host.renderRoot.querySelectorAll('.cell>*')];
    if (happening?.type === 'move' && happening.trail) {
      this.#showMove(tiles, rules.columns, happening.trail);
    } else if (happening?.type === 'restart') {
      cells.forEach((value, index) => value && this.#animate(tiles[index], APPEAR, 0));
    }
  }

  #stop(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const ghost of this.#ghosts.splice(0)) ghost.remove();
  }

  #showMove(tiles: Element[], columns: number, { paths, merged, spawned }: Trail): void {
    for (const { value, from, to } of paths) {
      const mover = merged.includes(to) ? this.#addGhost(tiles[to], value) : tiles[to];
      if (from === to) continue;
      const x = (from % columns) - (to % columns);
      const y = Math.floor(from / columns) - Math.floor(to / columns);
      // Begun a little way in, so that the very first frame already differs.
      this.#animate(
        mover,
        { transform: [`translate(${x * PITCH}%,${y * PITCH}%)`, 'none'] },
        -0.15,
      );
    }
    for (const index of merged) this.#animate(tiles[index], POP, 0.6);
    this.#animate(tiles[spawned], APPEAR, 0.6).onfinish = (): void => this.#stop();
  }

  #addGhost(merged: Element, value: number): Element {
    const scratch = new DocumentFragment();
    render(tile(value), scratch);
    const ghost = scratch.firstElementChild!;
    ghost.setAttribute('aria-hidden', 'true');
    merged.before(ghost);
    this.#ghosts.push(ghost);
    return ghost;
  }

  /** `delay` is in units of the animation time. */
  #animate(target: Element, keyframes: PropertyIndexedKeyframes, delay: number): Animation {
    const duration = this.#milliseconds;
    const timing = {
      duration,
      delay: delay * duration,
      easing: 'ease-out',
      fill: 'backwards',
    } as const;
    const animation = target.animate(keyframes, timing);
    this.#animations.push(animation);
    return animation;
  }
}
