import { copy } from '../src/extras/text-field/clipboard.js';

/** Copies a field's text, or else selects it, and says which in `status`. */
export async function copyFrom(field: HTMLTextAreaElement, status: Element): Promise<void> {
  if (await copy(field.value, document)) {
    status.textContent = 'Copied.';
  } else {
    field.select();
    status.textContent = 'The browser would not copy it. It is selected, for you to copy.';
  }
}
