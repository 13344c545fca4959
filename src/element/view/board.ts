import { html, nothing, type TemplateResult } from 'lit';
import { toRows } from '../../engine/board.js';
import { keepTouch } from '../swipe.js';
import { icon, ICONS } from './icons.js';
import type { Model } from './model.js';

/** What lies on a cell: a tile, or for a screen reader the word for none. */
export const tile = (value: number, emptyText?: string): TemplateResult => html`
  <div
    class=${value ? `tile ${value > 2048 ? 'super' : ''}` : 'unseen'}
    part=${value ? `tile tile-${value}` : nothing}
    translate=${value ? 'no' : nothing}
    .style=${value > 2048 ? `--_digits:${`${value}`.length}` : ''}
    .textContent=${value || emptyText}
  ></div>
`;

const cell = (value: number, emptyText: string): TemplateResult =>
  html`<div class="cell" part="cell" role="cell">${tile(value, emptyText)}</div>`;

/** The picture is also the table that a screen reader reads. `covered` takes it out of Tab's way. */
export function board({ game, text, actions }: Model, covered: boolean): TemplateResult {
  const { rows, columns } = game.rules;
  const emptyText = text('empty');
  return html`
    <div
      class="board"
      part="board"
      role="table"
      tabindex=${covered ? -1 : 0}
      aria-label=${text('board')}
      aria-describedby="hint"
      .style=${`--_side:${Math.max(rows, columns)}`}
      @pointerdown=${actions.pressBoard}
      @touchstart=${keepTouch}
      @touchmove=${keepTouch}
      @touchend=${keepTouch}
    >
      ${toRows(game.position.cells, columns).map(
        (row) =>
          html`<div class="row" role="row">${row.map((value) => cell(value, emptyText))}</div>`,
      )}
    </div>
  `;
}

export function arrows({ arrowsShown, text, actions }: Model, covered: boolean): TemplateResult {
  return html`
    <div class="arrows ${arrowsShown && !covered ? 'shown' : ''}">
      ${(['up', 'left', 'right', 'down'] as const).map(
        (direction) => html`
          <button
            class=${direction}
            part="button"
            aria-label=${text(direction)}
            @click=${(): void => actions.move(direction)}
          >
            ${icon(ICONS.arrow)}
          </button>
        `,
      )}
    </div>
  `;
}
