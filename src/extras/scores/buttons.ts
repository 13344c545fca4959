import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/view/icons.js';
import type { ScoresModel } from './model.js';
import type { ScoresEvent } from './next-state.js';

export const textButton = (
  label: string,
  event: ScoresEvent,
  { dispatch }: ScoresModel,
  className = '',
): TemplateResult =>
  html`<button
    type="button"
    class=${className}
    .textContent=${label}
    @click=${(): void => dispatch(event)}
  ></button>`;

/** `isExpanded` is for a button that opens something, and says whether that is open. */
export const iconButton = (
  label: string,
  path: string,
  event: ScoresEvent,
  { dispatch }: ScoresModel,
  isExpanded?: boolean,
): TemplateResult =>
  html`<button
    class="icon"
    title=${label}
    aria-label=${label}
    aria-expanded=${isExpanded ?? nothing}
    @click=${(): void => dispatch(event)}
  >
    ${icon(path)}
  </button>`;
