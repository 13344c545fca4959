import { render, type ReactiveElement } from 'lit';
import type { Cells } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import { find } from './focus.js';
import type { Happening, Trail } from './trail.js';
import { tile } from './view/board.js';

// The compositor runs an animation alone, but the main thread draws every frame near a delay's or
// an animation's end. So all start together, hold their last keyframe, and one timer ends them.
// These times are in units of a slide's time.
const SLIDE_ENDS = 1;
const ALL_SETTLED = 1.8;
/** Far off, because Chromium also wakes the main thread before an animation's halfway point. */
const HELD_UNTIL = 20;

type Step = [time: number, transform: string];

const APPEAR: Step[] = [
  [0, 'scale(0)'],
  [0.7, 'scale(0)'],
  [ALL_SETTLED, 'none'],
];
const POP: Step[] = [
  [0, 'scale(0)'],
  [0.7, 'scale(0)'],
  [1.2, 'scale(1.18)'],
  [ALL_SETTLED, 'none'],
];

/**
 * From one cell to the next is 112.5% of a tile. A slide begins a little way in,
 * so that the very first frame already differs.
 */
const SLIDE_PERCENT_PER_CELL = 96;

/** A stand-in for a tile that merged away, under the one that it became. */
function addGhost(merged: Element, value: number): Element {
  const scratch = new DocumentFragment();
  render(tile(value), scratch);
  const ghost = scratch.firstElementChild!;
  ghost.setAttribute('aria-hidden', 'true');
  merged.before(ghost);
  return ghost;
}

/**
 * Gives the function that animates the picture after a render. The DOM always holds the present
 * board, and animations only show how it came about, so input never waits for one.
 */
export function createMotion(
  host: ReactiveElement,
): (game: Game, happening: Happening | null) => void {
  const animations: Animation[] = [];
  const ghosts: Element[] = [];
  let shownCells: Cells | undefined;
  let slideMilliseconds = 0;
  let timer: number | undefined;

  function settle(): void {
    clearTimeout(timer);
    for (const animation of animations.splice(0)) animation.finish();
    for (const ghost of ghosts.splice(0)) ghost.remove();
  }

  function animate(target: Element, steps: Step[]): void {
    const keyframes = [...steps, [HELD_UNTIL, 'none'] as Step].map(([time, transform]) => ({
      offset: time / HELD_UNTIL,
      transform,
      easing: 'ease-out',
    }));
    animations.push(target.animate(keyframes, HELD_UNTIL * slideMilliseconds));
  }

  function showMove(
    tiles: NodeListOf<Element>,
    columns: number,
    { paths, merged, spawned }: Trail,
  ): void {
    for (const { value, from, to } of paths) {
      let mover = tiles[to];
      if (merged.includes(to)) ghosts.push((mover = addGhost(mover, value)));
      if (from === to) continue;
      const x = ((from % columns) - (to % columns)) * SLIDE_PERCENT_PER_CELL;
      const y = (Math.floor(from / columns) - Math.floor(to / columns)) * SLIDE_PERCENT_PER_CELL;
      animate(mover, [
        [0, `translate(${x}%,${y}%)`],
        [SLIDE_ENDS, 'none'],
      ]);
    }
    for (const index of merged) animate(tiles[index], POP);
    animate(tiles[spawned], APPEAR);
  }

  host.addController({
    // Before the DOM changes, reading a style costs nothing.
    hostUpdate() {
      const board = find(host, '.board');
      // The stylesheet settles the host's animation time and reduced motion into this one value.
      slideMilliseconds = board ? parseFloat(getComputedStyle(board).transitionDuration) * 1000 : 0;
    },
    hostDisconnected: settle,
  });

  return ({ position: { cells }, rules }, happening) => {
    if (cells === shownCells) return;
    shownCells = cells;
    settle();
    if (!slideMilliseconds || !happening) return;
    const tiles = host.shadowRoot!.querySelectorAll('.cell>*');
    if (happening.trail) showMove(tiles, rules.columns, happening.trail);
    if (happening.type === 'restart')
      cells.forEach((value, index) => value && animate(tiles[index], APPEAR));
    timer = setTimeout(settle, ALL_SETTLED * slideMilliseconds);
  };
}
