import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { find } from '../../element/dom/find.js';

/** A field in a message: with a text to copy by hand, or without one to paste into. */
export const textField = (label: string, text?: string): TemplateResult => html`
  <label class="by-hand">
    <span .textContent=${label}></span>
    <textarea ?readonly=${!!text} rows="3" spellcheck="false" .value=${text ?? ''}></textarea>
  </label>
`;

export const textFieldOf = (host: Element): HTMLTextAreaElement | null =>
  find(host, 'textarea') as HTMLTextAreaElement | null;

/** Focuses the field, once it is rendered. */
export async function selectText(host: ReactiveElement): Promise<void> {
  await host.updateComplete;
  textFieldOf(host)?.focus();
  textFieldOf(host)?.select();
}
