import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../element/view/button.js';
import { playerButtons } from '../viewer/view.js';
import type { DangerCurve } from './danger.js';
import type { ReviewModel } from './model.js';
import type { Moment } from './moments.js';

const POINTS_DRAWN = 90;
const SPANS_READ_OUT = 8;

/** A danger is only an estimate, so it is given to the nearest ten percent. */
export const roughPercent = (danger: number): number => Math.round(danger * 10) * 10;

/** The picture is 100 units wide and 100 high. */
function picture(curve: DangerCurve): TemplateResult {
  const points = curve
    .spans(POINTS_DRAWN)
    .map(
      ({ to, peak }) => `L${(100 * curve.placeOf(to)).toFixed(1)} ${Math.round(100 - 100 * peak)}`,
    );
  const line = `M0 100${points.join('')}`;
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="area" d="${line}V100z"></path>
    <path class="line" d=${line}></path>
  </svg>`;
}

/** Each mark follows a gap as wide as the moves since the mark before. CSS keeps marks apart. */
function marks({ moments, moment: shown, curve, translator, goTo }: ReviewModel): TemplateResult {
  const inOrder = [...moments].sort((a, b) => a.move - b.move);
  const placeOf = (moment?: Moment): number => (moment ? 100 * curve.placeOf(moment.move - 1) : 0);
  const mark = (moment: Moment, index: number): TemplateResult => html`
    <i .style=${`width:${placeOf(moment) - placeOf(inOrder[index - 1])}%`}></i>
    <button
      class="mark ${moment.kind}"
      data-sign=${moment.sign}
      title=${moment.title}
      aria-label=${moment.title}
      aria-description=${translator.text('beforeMove', { move: moment.move })}
      aria-current=${moment === shown ? 'step' : nothing}
      @click=${(): void => goTo(moment.move - 1)}
    ></button>
  `;
  return html`<div class="marks">${inOrder.map(mark)}</div>`;
}

function textEquivalent({ curve, translator }: ReviewModel): TemplateResult {
  const lines = curve
    .spans(SPANS_READ_OUT)
    .map(({ from, to, peak }) =>
      translator.text('dangerSpan', { from, to, percent: roughPercent(peak) }),
    );
  return html`<ul class="unseen" aria-label=${translator.text('danger')}>
    ${lines.map((line) => html`<li .textContent=${line}></li>`)}
  </ul>`;
}

/** The graph of danger, which is also the slider, between the buttons that step through the game. */
export function timeline(model: ReviewModel): TemplateResult {
  const { curve, cursor, slider, translator, summary, isPlaying } = model;
  const [, back, play, next] = playerButtons(model);
  return html`<div class="timeline ${isPlaying ? 'playing' : ''}">
    ${button(play)} ${button(back)}
    <div class="graph">
      ${picture(curve)}
      <span class="legend" aria-hidden="true" .textContent=${translator.text('danger')}></span>
      <i class="needle" .style=${`left:${100 * curve.placeOf(cursor.move)}%`}></i>
      ${slider.render({
        label: translator.text('moveSlider'),
        valueText: translator.text('moveOf', { move: cursor.move, moves: cursor.length }),
        value: cursor.move,
        min: curve.first,
        max: curve.last,
      })}
      ${marks(model)} ${summary ? textEquivalent(model) : nothing}
    </div>
    ${button(next)}
  </div>`;
}
