import { html, nothing, type TemplateResult } from 'lit';
import type { AllStrings } from '../../element/language/en.js';
import type { Game2048Statistics } from '../../element/plugin-registry.js';
import type { Appearance } from '../../element/view/model.js';
import { tile } from '../../element/view/tile.js';

export function figures(
  statistics: Game2048Statistics,
  hasStreak: boolean,
  { translator }: Appearance,
): TemplateResult {
  const figure = (key: keyof AllStrings, value: number, unit = ''): TemplateResult => html`
    <div>
      <dt .textContent=${translator.text(key)}></dt>
      <dd .textContent=${translator.number(value) + unit}></dd>
    </div>
  `;
  const { played, won, best, streak, longestStreak } = statistics;
  // Rounding must not turn a rare win into 0%, or a rare loss into 100%.
  const rounded = Math.min(Math.max(Math.round((100 * won) / played), 1), 99);
  const rate = won && (won === played ? 100 : rounded);
  return html`<dl class="figures">
    ${figure('played', played)} ${figure('won', won)} ${figure('winRate', rate, '%')}
    ${figure('best', best)}
    ${hasStreak ? [figure('streakNow', streak), figure('longestStreak', longestStreak)] : nothing}
  </dl>`;
}

/** A bar for each top tile, the highest first. `marked` is this game's; 0 before its first move. */
export function bars(
  { topTiles }: Game2048Statistics,
  marked: number,
  { translator, faces }: Appearance,
): TemplateResult | typeof nothing {
  const values = [...new Set([...Object.keys(topTiles).map(Number), marked])].filter(Boolean);
  if (!values.length) return nothing;
  const most = Math.max(1, ...values.map((value) => topTiles[value] ?? 0));

  function bar(value: number): TemplateResult {
    const count = topTiles[value] ?? 0;
    const isMarked = value === marked;
    return html`<li aria-current=${isMarked || nothing}>
      <div class="sample">${tile(value, faces)}</div>
      <div class="track">
        <b
          class="bar"
          .style=${`--_share:${count / most}`}
          .textContent=${translator.number(count)}
        ></b>
        ${isMarked ? html`<span .textContent=${translator.text('thisGame')}></span>` : nothing}
      </div>
    </li>`;
  }

  return html`
    <p class="chart-title" id="chart" .textContent=${translator.text('topTiles')}></p>
    <ol class="chart" aria-labelledby="chart">
      ${values.sort((a, b) => b - a).map(bar)}
    </ol>
  `;
}
