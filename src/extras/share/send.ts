import { copy } from '../text-field/clipboard.js';

export type Outcome = 'shared' | 'cancelled' | 'copied' | 'failed';

/**
 * Shares a text through a phone's share sheet, or else copies it. Browsers allow both only during a
 * click.
 */
export async function send(text: string, page: Document): Promise<Outcome> {
  const view = page.defaultView!;
  const { navigator } = view;
  // A desktop's sheet seldom has the reader's chat in it, and the clipboard always serves.
  if (navigator.share && view.matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // AbortError means that the reader closed the sheet, and InvalidStateError that it is still
      // open.
      if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return 'cancelled';
    }
  }
  return (await copy(text, page)) ? 'copied' : 'failed';
}
