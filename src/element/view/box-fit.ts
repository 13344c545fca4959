// The choices of layout that depend on how long the texts are, which CSS cannot know. They are
// set as attributes of the card. A :has() rule there would make every move restyle the whole card.
import { find, findAll } from '../dom/find.js';
import { canScroll } from '../dom/scroll.js';

/** Which of the header's buttons show their label, in the order of preference: see header.css. */
const LABELS = ['all', 'main', 'first', 'none'];

const overflows = (box: Element): boolean =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** A lesson that needs more than two lines takes them from the board, until the first merge. */
function fitLesson(host: Element): void {
  const [card, text] = [find(host, '.card')!, find(host, '.lesson .fit')];
  const { style } = card;
  card.toggleAttribute('data-lesson', !!text);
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
  const [card, message] = [find(host, '.card')!, find(host, '.message')];
  if (!message) return card.removeAttribute('data-message');
  const { scrollTop } = message;
  // While a score table asks for a name, its Save button is the primary one.
  message.toggleAttribute('data-form', !!host.querySelector(':scope>[slot=offer][data-form]'));
  card.dataset.message = message.matches('.whole') ? 'whole' : 'measuring';
  if (card.dataset.message === 'measuring') {
    const large = message.matches('.arriving') ? 'large arriving' : 'large';
    card.dataset.message = overflows(message) ? large : 'small';
  }
  message.scrollTop = scrollTop;
  markScrolling(host);
}
