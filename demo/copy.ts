import { copy } from '../src/extras/text-field/clipboard.js';

/** Copies a field's text, or else selects it, and says which in `status`. */
export async function copyFrom(field: HTMLTextAreaElement, status: Element): Promise<void> {
  if (await copy(field.value, document)) {
    status.textContent = 'Copied.';
  } else {
    field.closest('details')?.setAttribute('open', '');
    field.select();
    status.textContent =
      'The browser would not copy it. It is selected, so you can copy it yourself.';
  }
}

/** Waits for a snippet and copies it. If there is none, `status` says why. */
export async function copySnippet(
  written: Promise<{ snippet: string; obstacle: string }>,
  field: HTMLTextAreaElement,
  status: Element,
): Promise<void> {
  status.textContent = 'Getting the snippet ready…';
  const { snippet, obstacle } = await written;
  field.value = snippet;
  if (snippet) await copyFrom(field, status);
  else status.textContent = `Nothing was copied. ${obstacle}`;
}
