import { html, nothing, type TemplateResult } from 'lit';
import { announcement } from './announcement.js';
import { arrows, board } from './board.js';
import { header } from './header.js';
import { messageBox, messageOf } from './message.js';
import type { Model } from './model.js';

// All text is bound to .textContent: page translators replace text nodes, and Lit would lose its own.
export function view(model: Model): TemplateResult {
  const message = messageOf(model);
  return html`
    <div class="sizer"></div>
    <div
      class="frame ${model.options.theme}"
      role="group"
      aria-labelledby="title"
      lang=${model.language ?? nothing}
      @click=${{ handleEvent: model.actions.click, capture: true }}
    >
      <div class="card">
        ${header(model)}
        <div class="stage">
          ${board(model, !!message)} ${message && messageBox(message, model)}
          ${arrows(model, !!message)}
        </div>
        <p
          class="hint"
          id="hint"
          dir="auto"
          .textContent=${message || model.arrowsShown ? '' : model.text('hint')}
        ></p>
        <p class="unseen" role="status" .textContent=${announcement(model, message)}></p>
      </div>
    </div>
  `;
}
