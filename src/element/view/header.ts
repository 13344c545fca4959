import { html, nothing, type TemplateResult } from 'lit';
import { buttons } from './button.js';
import type { Button, Look } from './model.js';

export interface Counter {
  part: 'score' | 'best';
  value: number;
}

const counter = ({ part, value }: Counter, { speech }: Look): TemplateResult => html`
  <p class="counter" part=${part}>
    <span .textContent=${speech.text(part)}></span>
    <i class="points" aria-hidden="true"></i>
    <b translate="no" .textContent=${speech.number(value)}></b>
  </p>
`;

/** All that stands above the board, or beside it in a wide box. */
export function header(
  look: Look,
  { caption, counters, controls }: { caption?: string; counters: Counter[]; controls: Button[] },
): TemplateResult {
  const isLong = look.title.length > 5 || caption;
  return html`
    <div class="header" part="header">
      <div class="top">
        <div class="names">
          <div class="title fitting ${isLong ? 'long' : ''}" id="title" part="title">
            <slot class="fit" name="heading"
              ><span dir="auto" .textContent=${look.title}></span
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
        ${counters.map((model) => counter(model, look))}
      </div>
      <div class="buttons">${buttons(controls)}<slot name="actions"></slot></div>
    </div>
  `;
}
