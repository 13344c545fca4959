import { css } from 'lit';

// Lengths are in cqw of the frame: at the default width, 1cqw is 4px.
// A host's custom properties are read here and never set, so that any ancestor can give them.
export const frame = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    height: fit-content;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none !important;
  }
  /* Asks for 400px but settles for less, which a plain width cannot do in a table or a float. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(160px, 400px);
    overflow: hidden;
  }
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: block;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    aspect-ratio: 4 / 5;
    font-family: var(--game-2048-font, Arial, sans-serif);
    line-height: 1.15;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-text-size-adjust: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
  }
  .card {
    --_background: var(--game-2048-background, #faf8ef);
    --_text: var(--game-2048-text, #5c5248);
    --_board: var(--game-2048-board, #bbada0);
    --_cell: var(--game-2048-cell, #cdc1b4);
    position: absolute;
    inset: 0;
    border-radius: 3cqw;
    background: var(--_background);
    color: var(--_text);
    box-shadow: inset 0 0 0 1px #8884;
    text-align: center;
  }
  .stage {
    position: absolute;
    inset: 26.5cqw 3.75cqw 6cqw;
    display: grid;
    place-content: center;
  }
  .hint {
    position: absolute;
    inset: auto 0 0;
    font-size: max(9px, 3cqw);
    line-height: 6cqw;
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .card:focus-within .hint {
    visibility: hidden;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  p {
    margin: 0;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 24px;
    min-height: max(24px, 8.5cqw);
    margin: 0;
    padding: 0 1.75cqw;
    border: 1px solid transparent;
    border-radius: 1.25cqw;
    background: var(--_text);
    color: var(--_background);
    font: inherit;
    font-size: max(11px, 3.5cqw);
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(1.15);
    }
  }
  svg {
    flex: none;
    width: max(14px, 4cqw);
    height: max(14px, 4cqw);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :focus {
    outline: none;
  }
  :focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 1px;
  }
  @media (forced-colors: active) {
    .card {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;
