// The script of the manual's pages.
import { byId } from '../element.js';
import { addCopyButtons } from './copy-buttons.js';
import { showResultsWhenNear } from './results.js';
import { startSearch } from './search.js';

addCopyButtons();
showResultsWhenNear();
startSearch();

const contents = byId('contents');

// The sidebar is longer than the screen, so scroll it until the current page's entry is in view.
const entry = contents.querySelector('[aria-current]')!.parentElement!.getBoundingClientRect();
const box = contents.getBoundingClientRect();
if (entry.bottom > box.bottom) contents.scrollTop = entry.top - box.top - box.height / 4;

// On a phone the contents cover the page, so they close when the reader chooses a section of it.
contents.addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')) contents.hidePopover?.();
});
