import { copy } from '../../src/extras/text-field/clipboard.js';
import { element } from '../element.js';

const STATUS_SHOWS_FOR = 4000;

/** Gives each code block a Copy button. If the browser refuses to copy, the code is selected. */
export function addCopyButtons(): void {
  for (const block of document.querySelectorAll('.code')) {
    const code = block.querySelector('code')!;
    const status = element('span', {});
    status.setAttribute('role', 'status');
    let timer: number | undefined;

    async function onclick(): Promise<void> {
      const isCopied = await copy(code.textContent, document);
      if (!isCopied) getSelection()!.selectAllChildren(code);
      status.textContent = isCopied ? 'Copied.' : 'Selected, for you to copy.';
      clearTimeout(timer);
      timer = window.setTimeout(() => status.replaceChildren(), STATUS_SHOWS_FOR);
    }
    const button = element('button', { className: 'quiet', onclick }, 'Copy');
    block.querySelector('.bar')!.append(status, button);
  }
}
