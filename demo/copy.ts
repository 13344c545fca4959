/** Tells whether the text is on the clipboard now. A page on plain http has none. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies a field's text, or else selects it, and says which in `status`. */
export async function copyFrom(field: HTMLTextAreaElement, status: Element): Promise<void> {
  if (await copy(field.value)) {
    status.textContent = 'Copied.';
  } else {
    field.select();
    status.textContent = 'The browser would not copy it. It is selected, for you to copy.';
  }
}
