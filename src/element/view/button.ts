import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from './icons.js';
import type { Button, Buttons } from './model.js';

export function button(model: Button): TemplateResult {
  const { label, count } = model;
  const name = model.icon && (count ? `${label} (${count})` : label);
  // This uses aria-disabled, because a button with `disabled` would lose the keyboard's focus.
  return html`
    <button
      part="button ${model.part}"
      title=${name ?? nothing}
      aria-label=${name ?? nothing}
      aria-disabled=${model.disabled ?? nothing}
      aria-expanded=${model.expanded ?? nothing}
      aria-pressed=${model.pressed ?? nothing}
      @click=${model.action}
    >
      ${model.icon ? icon(model.icon) : nothing}
      ${count ? html`<b .textContent=${count}></b>` : nothing}<span .textContent=${label}></span>
    </button>
  `;
}

/** The buttons are keyed, so that Lit never reuses the focused one for another action. */
export const buttons = (models: Buttons): unknown[] =>
  models.map((model) => (model ? keyed(model.part, button(model)) : nothing));
