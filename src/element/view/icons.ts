import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M2 6h2l4-3v10l-4-3H2z';

export const ICONS = {
  newGame: 'M8 3v10M3 8h10',
  today: 'M2 4h12v10H2zM2 7h12M5 2v2M11 2v2',
  undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6',
  help: 'M5 5a3 3 0 1 1 4 3q-1 .5-1 2M8 14h0',
  soundOn: `${SPEAKER}M11 6q1 2 0 4M13 4q3 4 0 8`,
  soundOff: `${SPEAKER}M11 6l4 4M15 6l-4 4`,
  eye: 'M1 8q7-9 14 0q-7 9-14 0M8 7a1 1 0 1 0 .01 0',
  up: 'M3 10l5-5 5 5',
  right: 'M6 3l5 5-5 5',
  down: 'M3 6l5 5 5-5',
  left: 'M10 3 5 8l5 5',
};

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
