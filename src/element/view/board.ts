import { html, nothing, type TemplateResult } from 'lit';
import { toRows, type Cells } from '../../engine/board.js';
import type { Appearance } from './model.js';
import { tile } from './tile.js';

/** What a board needs to take focus and swipes. A diagram has none of it. */
interface BoardControls {
  tabIndex: number;
  describedBy?: string;
  onTouch?: EventListenerObject;
}

/** Draws the board. The same nodes form the table that a screen reader reads. */
export function board(
  cells: Cells,
  columns: number,
  { translator, faces }: Appearance,
  controls?: BoardControls,
): TemplateResult {
  const emptyText = translator.text('empty');
  const cell = (value: number): TemplateResult =>
    html`<div class="cell" part="cell" role="cell">${tile(value, faces, emptyText)}</div>`;
  const row = (values: number[]): TemplateResult =>
    html`<div class="row" role="row">${values.map(cell)}</div>`;
  return html`
    <div
      class="board"
      part="board"
      role="table"
      tabindex=${controls?.tabIndex ?? nothing}
      aria-label=${translator.text('board')}
      aria-describedby=${controls?.describedBy ?? nothing}
      @touchmove=${controls?.onTouch}
    >
      ${toRows(cells, columns).map(row)}
    </div>
  `;
}
