import { css } from 'lit';

export const board = css`
  /* A cell is eight gaps wide, so the longer side of n cells is 9n + 1 gaps: 370px gives 10px. */
  .board {
    --_gap: calc(92.5cqw / (9 * var(--_side) + 1));
    display: grid;
    gap: var(--_gap);
    padding: var(--_gap);
    border-radius: 1.875cqw;
    background: var(--_board);
    line-height: calc(8 * var(--_gap));
    touch-action: none;
    /* Nothing transitions: this only carries the animation time to the script. */
    transition: none var(--game-2048-duration, 100ms);
  }
  .row {
    display: grid;
    grid-auto-flow: column;
    gap: inherit;
    pointer-events: none;
  }
  .cell {
    position: relative;
    width: calc(8 * var(--_gap));
    height: calc(8 * var(--_gap));
    border-radius: calc(0.75 * var(--_gap));
    background: var(--_cell);
  }
  .tile {
    position: absolute;
    inset: 0;
    z-index: 1;
    contain: size layout;
    border-radius: calc(0.5 * var(--_gap));
    background: var(--game-2048-tile-super, #000);
    color: var(--game-2048-tile-super-text, #f9f6f2);
  }
  /* Out of sight, but not out of reach of a screen reader or the Tab key. */
  .arrows button {
    position: absolute;
    z-index: 3;
    margin: auto;
    padding: 0;
    width: max(24px, 8.5cqw);
    height: max(24px, 8.5cqw);
    border-color: var(--_background);
    border-radius: 50%;
    opacity: 0;
    pointer-events: none;
  }
  .arrows.shown button,
  .arrows:focus-within button {
    opacity: 1;
    pointer-events: inherit;
  }
  .arrows .up {
    inset: -1.25cqw 0 auto;
  }
  .arrows .right {
    inset: 0 -3cqw 0 auto;
    rotate: 90deg;
  }
  .arrows .down {
    inset: auto 0 -4cqw;
    rotate: 180deg;
  }
  .arrows .left {
    inset: 0 auto 0 -3cqw;
    rotate: 270deg;
  }
  @media (prefers-reduced-motion: reduce) {
    .board {
      transition-duration: 0s;
    }
  }
  @media (forced-colors: active) {
    .cell {
      outline: 1px dotted GrayText;
      outline-offset: -1px;
    }
    .tile {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
