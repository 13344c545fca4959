// The script of the manual's pages.
import { byId } from '../element.js';
import { addCopyButtons } from './copy-buttons.js';
import { showResultsWhenNear } from './results.js';
import { startSearch } from './search.js';

addCopyButtons();
showResultsWhenNear();
startSearch();

// On a phone the contents cover the page, and a link to one of its own sections loads no new one.
const contents = byId('contents');
contents.addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')) contents.hidePopover?.();
});
