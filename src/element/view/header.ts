import { html, nothing, type TemplateResult } from 'lit';
import { buttons } from './button.js';
import type { Buttons, Appearance } from './model.js';

export interface Counter {
  part: 'score' | 'best';
  value: number;
}

const counter = ({ part, value }: Counter, { translator }: Appearance): TemplateResult => html`
  <p class="counter" part=${part}>
    <span .textContent=${translator.text(part)}></span>
    <i class="points" aria-hidden="true"></i>
    <b translate="no" .textContent=${translator.number(value)}></b>
  </p>
`;

/** All that stands above the board, or beside it in a wide box. */
export function header(
  appearance: Appearance,
  {
    caption,
    counters,
    buttons: models,
  }: { caption?: string; counters: Counter[]; buttons: Buttons },
): TemplateResult {
  const isLong = appearance.title.length > 5 || caption;
  const { tag, pageTag } = appearance.translator;
  return html`
    <div class="header" part="header">
      <div class="top">
        <div class="names">
          <div class="title fitting ${isLong ? 'long' : ''}" id="title" part="title">
            <slot class="fit" name="heading" lang=${pageTag || tag}
              ><span dir="auto" .textContent=${appearance.title}></span
            ></slot>
          </div>
          ${
            caption
              ? html`<p class="caption fitting" part="caption">
                  <span class="fit" .textContent=${caption}></span>
                </p>`
              : nothing
          }
        </div>
        ${counters.map((model) => counter(model, appearance))}
      </div>
      <div class="buttons">${buttons(models)}<slot name="actions" lang=${pageTag}></slot></div>
    </div>
  `;
}
