import { html, nothing, type TemplateResult } from 'lit';
import { toRows, type Cells } from '../../engine/board.js';
import type { Look } from './model.js';
import { tile } from './tile.js';

/** What makes a board more than a picture. */
export interface BoardInput {
  tabIndex: number;
  describedBy?: string;
  onPress?: (event: PointerEvent) => void;
  onTouch?: EventListenerObject;
}

/** The picture is also the table that a screen reader reads. */
export function board(
  cells: Cells,
  columns: number,
  { speech, faces }: Look,
  input?: BoardInput,
): TemplateResult {
  const emptyText = speech.text('empty');
  const cell = (value: number): TemplateResult =>
    html`<div class="cell" part="cell" role="cell">${tile(value, faces, emptyText)}</div>`;
  const row = (values: number[]): TemplateResult =>
    html`<div class="row" role="row">${values.map(cell)}</div>`;
  return html`
    <div
      class="board"
      part="board"
      role="table"
      tabindex=${input?.tabIndex ?? nothing}
      aria-label=${speech.text('board')}
      aria-describedby=${input?.describedBy ?? nothing}
      @pointerdown=${input?.onPress}
      @touchstart=${input?.onTouch}
      @touchmove=${input?.onTouch}
      @touchend=${input?.onTouch}
    >
      ${toRows(cells, columns).map(row)}
    </div>
  `;
}
