import { copy } from '../text-field/clipboard.js';

export type Outcome = 'shared' | 'cancelled' | 'copied' | 'failed';

/** By the share sheet on a phone, else by the clipboard. Call it from a press. */
export async function send(text: string, page: Document): Promise<Outcome> {
  const view = page.defaultView!;
  const { navigator } = view;
  // A desktop's sheet seldom has the reader's chat in it, and the clipboard always serves.
  if (navigator.share && view.matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The second is a press while the sheet is still open.
      if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return 'cancelled';
    }
  }
  return (await copy(text, page)) ? 'copied' : 'failed';
}
