import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from './icons.js';
import type { Button, Buttons } from './model.js';

// aria-disabled, because a button that became disabled would drop the keyboard's focus.
export const button = (model: Button): TemplateResult => html`
  <button
    part="button ${model.part}"
    title=${model.icon ? model.label : nothing}
    aria-label=${model.icon ? model.label : nothing}
    aria-disabled=${model.disabled ?? nothing}
    aria-expanded=${model.expanded ?? nothing}
    aria-pressed=${model.pressed ?? nothing}
    @click=${model.action}
  >
    ${model.icon ? icon(model.icon) : nothing}<span .textContent=${model.label}></span>
  </button>
`;

/** Keyed, so that a button which has focus never turns into another. */
export const buttons = (models: Buttons): unknown[] =>
  models.map((model) => (model ? keyed(model.part, button(model)) : nothing));
