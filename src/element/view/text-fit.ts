import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import { find, findAll } from '../dom/find.js';
import { cardTexts, fitCard, fitMessage, markScrolling } from './box-fit.js';

interface Fit {
  fontSize: string;
  /** `broken` lets words break, and `unseen` leaves the text to screen readers. */
  className?: 'broken' | 'unseen';
}

const fitsOf = (percents: number[], className?: Fit['className']): Fit[] =>
  percents.map((percent) => ({ fontSize: `max(9px,${percent}%)`, className }));

/**
 * In the order of preference: whole words, then broken ones, and never under 9px. If even that is
 * too large, the parent shows its `data-short` in place of the text.
 */
const FITS: Fit[] = [
  { fontSize: '' },
  ...fitsOf([90, 80, 72, 64, 57, 50, 44]),
  ...fitsOf([57, 50, 44, 38, 32, 26, 0], 'broken'),
  { fontSize: '', className: 'unseen' },
];

function apply(text: HTMLElement, { fontSize, className }: Fit): void {
  text.style.fontSize = fontSize;
  for (const name of ['broken', 'unseen']) text.classList.toggle(name, name === className);
}

/** A slot shows the host's nodes in place of its own. */
function textOf(text: HTMLElement): string {
  const shown = (text as Partial<HTMLSlotElement>).assignedNodes?.({ flatten: true }) ?? [text];
  return shown.map((node) => node.textContent).join('');
}

/** A key for everything that a text's fit depends on, except the size of the game. */
function keyOf(text: HTMLElement): string {
  const holder = text.parentElement!;
  // Letters do not scale exactly, so a tile in a chart is not taken for one in a cell.
  const place = holder.parentElement!.className + holder.className;
  return place + text.lang + textOf(text);
}

const overflows = (text: HTMLElement): boolean =>
  text.scrollWidth > text.clientWidth || text.offsetHeight > text.parentElement!.clientHeight;

/**
 * Tries each fit on all overflowing texts at once, so that a fit costs one layout however many
 * texts there are.
 */
function shrinkToFit(texts: HTMLElement[], found: Map<string, Fit>): void {
  for (const fit of FITS) {
    for (const text of texts) {
      apply(text, fit);
      if (text.matches('.label')) found.set(keyOf(text), fit);
      else text.parentElement!.dataset.short = textOf(text);
    }
    texts = texts.filter(overflows);
  }
}

/** WebKit applies the page's zoom twice to a font size in container units. This undoes one. */
function correctZoom(host: Element): void {
  const [frame, probe] = [find(host, '.frame')!, find(host, '.probe')!];
  const error = probe.offsetWidth / find(host, '.card')!.offsetWidth;
  if (Math.abs(error - 1) > 0.02) frame.style.setProperty('--_zoom-correction', `${1 / error}`);
  else frame.style.removeProperty('--_zoom-correction');
}

/**
 * Shrinks or wraps each `.fit` until its parent holds it: titles and labels can be any text in any
 * font. No box takes its size from such a text, so this cannot loop.
 */
export class TextFitController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Cells are all of one size, so a label is measured once for all. */
  readonly #labelFits = new Map<string, Fit>();
  /** A ResizeObserver reports between layout and paint, so measuring then is cheap and never flashes. */
  #observer?: ResizeObserver;
  #observedNames: HTMLElement | null = null;
  /** Only the nodes that are `.fit` now: Lit reuses a tile's node, and resets its class for another. */
  #fitted = new Map<HTMLElement, string>();
  #fittedCard?: string;
  #fittedStyle = '';
  #isLaidOut = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    whileConnected(host, (disposables) => {
      const fitAll = (): void => this.#fitAll();
      this.#observer = new ResizeObserver(fitAll);
      disposables.listen(host.ownerDocument.fonts, ['loadingdone'], fitAll);
      // A printed page also shows the boards that were never near the screen, and so were never
      // fitted.
      disposables.listen(window, ['beforeprint'], fitAll);
      disposables.listen(host.shadowRoot!, ['scroll'], () => markScrolling(host), true);
      // Fitting can resize the host's actions, so it waits a frame, or the page would get a loop error.
      const actions = new ResizeObserver(() => requestAnimationFrame(fitAll));
      function onSlotChange(): void {
        actions.disconnect();
        for (const node of host.querySelectorAll(':scope>[slot=actions]')) actions.observe(node);
      }
      onSlotChange();
      disposables.add(() => actions.disconnect());
      disposables.listen(host.shadowRoot!, ['slotchange'], onSlotChange);
      disposables.listen(host.shadowRoot!, ['slotchange'], () => this.#isLaidOut && fitAll());
      // A framework changes a slotted heading's text in place, which fires no slotchange.
      const edits = new MutationObserver(() => this.#fitNew());
      edits.observe(host, { subtree: true, childList: true, characterData: true });
      disposables.add(() => edits.disconnect());
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#observedNames = null;
    this.#isLaidOut = false;
  }

  hostUpdated(): void {
    // A viewer has a header only while it shows a replay, so the boxes to observe can change.
    const names = find(this.#host, '.names,.probe');
    if (this.#observer && names !== this.#observedNames) {
      this.#observedNames = names;
      this.#observer.disconnect();
      for (const box of findAll(this.#host, '.card,.names,.probe')) this.#observer.observe(box);
    }
    // Bold letters are wider, and a language may bring its own font.
    const { className, lang } = find(this.#host, '.frame')!;
    if (this.#isLaidOut && className + lang !== this.#fittedStyle) this.#fitAll();
    else this.#fitNew();
    this.#fittedStyle = className + lang;
  }

  #fitAll(): void {
    this.#isLaidOut = !!find(this.#host, '.card')?.offsetWidth;
    if (!this.#isLaidOut) return;
    correctZoom(this.#host);
    this.#fittedCard = undefined;
    this.#fitNew();
  }

  #fitNew(): void {
    if (!this.#isLaidOut) return;
    const texts = cardTexts(this.#host);
    if (texts !== this.#fittedCard) {
      fitCard(this.#host);
      // The cells may have another size now, so every text is fitted again.
      this.#labelFits.clear();
      this.#fitted.clear();
    }
    this.#fittedCard = texts;
    fitMessage(this.#host);

    const before = this.#fitted;
    this.#fitted = new Map(findAll(this.#host, '.fit').map((text) => [text, keyOf(text)]));
    const unknown: HTMLElement[] = [];
    for (const [text, key] of this.#fitted) {
      if (before.get(text) === key) continue;
      if (this.#labelFits.has(key)) apply(text, this.#labelFits.get(key)!);
      else unknown.push(text);
    }
    shrinkToFit(unknown, this.#labelFits);
  }
}
