import { html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../../engine/rules.js';
import type { Look } from './model.js';

interface FrameOptions {
  /** A class for the element's own styles. */
  kind?: string;
  hasHeader?: boolean;
  onClick?: EventListenerObject;
}

/**
 * From which ratio of width to height a box leaves the board more room beside the header than
 * under it. The header takes about 0.26 of the height above the board, or 0.45 of it beside.
 */
function turningRatio({ rows, columns }: Rules): number {
  const shape = (9 * columns + 1) / (9 * rows + 1);
  return Math.min(1.9, Math.max(0.95, 0.45 + 0.74 * shape));
}

/**
 * The card that fills the host's box, with all that sizes it: see styles/frame.css.
 * All text in it is bound to .textContent: page translators replace text nodes, and Lit would lose
 * its own.
 */
export function frame(
  { options, speech, title, isUnboxed }: Look,
  rules: Rules,
  content: TemplateResult,
  { kind, hasHeader = true, onClick }: FrameOptions,
): TemplateResult {
  const shape = `--_rows:${rules.rows};--_columns:${rules.columns};--_turn:${turningRatio(rules)}`;
  return html`
    <div class="box ${kind} ${isUnboxed ? 'unboxed' : ''}" .style=${shape}>
      <div class="sizer"></div>
      <div class="room"></div>
      <div
        class="frame ${options.theme} ${options.numbers}"
        role="group"
        aria-labelledby=${hasHeader ? 'title' : nothing}
        aria-label=${hasHeader ? nothing : title}
        lang=${speech.tag ?? nothing}
        @click=${onClick}
      >
        <div class="shape">
          <div class="card" dir=${speech.isRightToLeft ? 'rtl' : 'ltr'}>${content}</div>
        </div>
        <div class="probe"></div>
      </div>
    </div>
  `;
}
