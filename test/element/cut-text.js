// Finds text that a reader cannot see whole, by where its lines are drawn.
import { box } from './driver.js';

/** The boxes that a text must stay inside. */
const HOLDERS = '.card, .message, .top, .names, .fitting, .counter, .tile, button';

function linesOf(text) {
  const range = new Range();
  range.selectNodeContents(text);
  // A font's own box is higher than its letters, and may reach over a tight line.
  const half = 0.4 * parseFloat(getComputedStyle(text.parentElement).fontSize);
  return [...range.getClientRects()]
    .filter(({ width }) => width)
    .map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - half, bottom: middle + half };
    });
}

function isInside(line, holder) {
  const { left, right, top, bottom } = box(holder);
  const scrolled = holder.matches('.message') ? holder.scrollHeight - holder.clientHeight : 0;
  const across = line.left >= left - 1 && line.right <= right + 1;
  return across && line.top >= top - 1 && line.bottom <= bottom + scrolled + 1;
}

function holdersOf(node) {
  const parent = node.assignedSlot ?? node.parentElement;
  if (!parent?.closest('.card') && !parent?.closest('[slot]')) return [];
  // A message may lie over the whole card, and scrolls what it cannot show at once.
  if (parent.matches('.message')) return [parent];
  return [...(parent.matches(HOLDERS) ? [parent] : []), ...holdersOf(parent)];
}

function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(
    (text) => text.data.trim() && text.parentElement?.closest('.unseen') === null,
  );
}

/** Whether a header's button shows its label, and not only its icon. */
export function showsWords(button) {
  const label = box(button.querySelector('span'));
  return label.width > 0 && label.top < box(button).bottom - 2;
}

/** The texts of a game, its slots included, that reach out of their box. */
export const cutTexts = (game) =>
  [...textsIn(game.shadowRoot), ...textsIn(game)]
    .filter((text) => {
      const button = text.parentElement.closest('.header button');
      if (button && !showsWords(button)) return false;
      const holders = holdersOf(text);
      return linesOf(text).some((line) => holders.some((holder) => !isInside(line, holder)));
    })
    .map(({ data }) => data);

/** The texts that a game draws under 9 px. */
export const smallTexts = (game) =>
  textsIn(game.shadowRoot)
    .filter((text) => linesOf(text).length)
    // Such a cell has no room for two lines of 9 px, and its number must stay whole.
    .filter((text) => !(text.parentElement.closest('.cell')?.offsetWidth < 16))
    .filter((text) => parseFloat(getComputedStyle(text.parentElement).fontSize) < 8.99)
    .map(({ data }) => data);
