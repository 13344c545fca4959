// The choices of layout that depend on how long the texts are, which CSS cannot know.
import { find, findAll } from '../dom/find.js';
import { canScroll } from '../dom/scroll.js';

/** Which of the header's buttons show their label, in the order of preference: see header.css. */
const LABELS = ['all', 'main', 'first', 'none'];

const overflows = (box: Element): boolean =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** A lesson that needs more than two lines takes them from the board, until the first merge. */
function fitLesson(host: Element): void {
  const { style } = find(host, '.card')!;
  const text = find(host, '.lesson .fit');
  style.removeProperty('--_note');
  if (!text) return;
  text.style.fontSize = '';
  text.className = 'fit';
  if (text.offsetHeight <= text.parentElement!.clientHeight) return;
  style.setProperty('--_note', `min(25cqh, ${text.offsetHeight + 4}px)`);
}

/** Takes labels off the header's buttons until they fit. */
function fitButtons(host: Element): void {
  const card = find(host, '.card')!;
  const boxes = findAll(host, '.header,.buttons,.buttons button,.lesson .fitting');
  for (const labels of LABELS) {
    card.dataset.labels = labels;
    if (!boxes.some(overflows)) return;
  }
  if (overflows(find(host, '.buttons')!)) card.dataset.labels = 'none wrapped';
}

/** The texts that `fitCard` has to make room for. It need not run again until they change. */
export function cardTexts(host: Element): string {
  const nodes = findAll(host, '.buttons,.lesson');
  return nodes.map((node) => node.className + node.textContent).join() + host.textContent;
}

export function fitCard(host: Element): void {
  fitLesson(host);
  fitButtons(host);
}

/** A phone shows no scroll bar, so a message that goes on below gets an arrow. */
export function markScrolling(host: Element): void {
  const message = find(host, '.message');
  message?.toggleAttribute('data-more', canScroll(message, 1));
}

/** A message that is too long for the board's place takes the whole card, and scrolls only then. */
export function fitMessage(host: Element): void {
  const message = find(host, '.message');
  if (message) {
    const { scrollTop } = message;
    // While a score table asks for a name, its Save button is the primary one.
    message.toggleAttribute('data-form', !!host.querySelector(':scope>[slot=offer][data-form]'));
    message.removeAttribute('data-large');
    message.toggleAttribute('data-large', overflows(message));
    message.scrollTop = scrollTop;
    markScrolling(host);
  }
  // CSS could find this out with :has(), but the browser would then restyle the header at each move.
  const isCovered = !!message?.matches('[data-large]:not(.arriving)');
  find(host, '.card')!.toggleAttribute('data-covered', isCovered);
}
