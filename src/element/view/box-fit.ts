// The choices of layout that depend on how long the texts are, which CSS cannot know. They are
// set as attributes of the card. A :has() rule there would make every move restyle the whole card.
import { find, findAll } from '../dom/find.js';
import { canScroll } from '../dom/scroll.js';

/** Which of the header's buttons keep their label if not all can, in the order of preference. */
const FEWER_LABELS = ['main', 'first', 'none'];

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

/** Takes labels off the header's buttons until they fit. If all labels fit, nothing is restyled. */
function fitButtons(host: Element): void {
  const card = find(host, '.card')!;
  const boxes = findAll(host, '.header,.buttons,.buttons button,.lesson .fitting');
  delete card.dataset.labels;
  for (const labels of FEWER_LABELS) {
    if (!boxes.some(overflows)) return;
    card.dataset.labels = labels;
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
  if (message.matches('.whole')) {
    card.dataset.message = 'covering whole';
  } else {
    card.dataset.message = 'measuring';
    const large = message.matches('.arriving') ? 'covering large arriving' : 'covering large';
    card.dataset.message = overflows(message) ? large : 'small';
  }
  message.scrollTop = scrollTop;
  markScrolling(host);
}
