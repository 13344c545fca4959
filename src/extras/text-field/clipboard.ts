/** Tells whether the text is on the clipboard now. Call it from a press. */
export async function copy(text: string, page: Document): Promise<boolean> {
  try {
    // Missing on plain http, and refused in a frame that does not allow it.
    await page.defaultView!.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
