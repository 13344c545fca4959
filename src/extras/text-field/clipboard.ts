/** Tells whether the text is on the clipboard now. Browsers allow this only during a click or key press. */
export async function copy(text: string, page: Document): Promise<boolean> {
  try {
    // This throws on plain http, and in a frame that is not allowed to use the clipboard.
    await page.defaultView!.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
