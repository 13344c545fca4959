import type { ReactiveElement } from 'lit';
import { whileConnected } from '../page/connection.js';
import { find, findAll } from './find.js';

interface Fit {
  fontSize: string;
  overflowWrap: string;
}

const AS_STYLED: Fit = { fontSize: '', overflowWrap: '' };
const fitsOf = (percents: number[], overflowWrap: string): Fit[] =>
  percents.map((percent) => ({ fontSize: `${percent}%`, overflowWrap }));

/** In the order of preference: whole words as long as they can be read, then broken ones. */
const FITS = [
  AS_STYLED,
  ...fitsOf([90, 80, 72, 64, 57, 50, 44], ''),
  ...fitsOf([57, 50, 44, 38, 32, 26, 20], 'anywhere'),
];

const isLabel = (text: HTMLElement): boolean => text.classList.contains('label');

/** What a fit depends on, besides the layout. A slot shows the host's nodes in place of its own. */
function keyOf(text: HTMLElement): string {
  const shown = (text as Partial<HTMLSlotElement>).assignedNodes?.({ flatten: true }) ?? [text];
  const holder = text.parentElement!;
  // Letters do not scale exactly, so a tile in Help's ladder is not taken for one in a cell.
  const place = holder.parentElement!.className + holder.className;
  return place + shown.map((node) => node.textContent).join();
}

/** Tries each fit on all texts that still overflow together, so that each costs one layout. */
function measure(texts: HTMLElement[]): Map<HTMLElement, Fit> {
  const found = new Map<HTMLElement, Fit>();
  let left = texts;
  for (const fit of FITS) {
    for (const text of left) {
      Object.assign(text.style, fit);
      found.set(text, fit);
    }
    left = left.filter(
      (text) =>
        text.scrollWidth > text.clientWidth || text.offsetHeight > text.parentElement!.clientHeight,
    );
  }
  return found;
}

/** WebKit applies the page's zoom twice to a font size in container units. This undoes one. */
function correctZoom(host: Element): void {
  const [frame, probe] = [find(host, '.frame')!, find(host, '.probe')!];
  const error = probe.offsetWidth / find(host, '.shape')!.offsetWidth;
  if (Math.abs(error - 1) > 0.02) frame.style.setProperty('--_text-scale', `${1 / error}`);
  else frame.style.removeProperty('--_text-scale');
}

/**
 * Shrinks or wraps each `.fit` until its parent holds it: titles and labels can be any text in any
 * font. No box takes its size from such a text, so this cannot loop. Gives the step after a render.
 */
export function fitTexts(host: ReactiveElement): () => void {
  /** Cells are all of one size, so a label is measured once for all. */
  const labelFits = new Map<string, Fit>();
  let fittedTexts = new WeakMap<HTMLElement, string>();
  let observer: ResizeObserver | undefined;
  let isLaidOut = false;

  function fitNewTexts(): void {
    const unknown: HTMLElement[] = [];
    for (const text of findAll(host, '.fit')) {
      if (fittedTexts.get(text) === keyOf(text)) continue;
      fittedTexts.set(text, keyOf(text));
      const known = isLabel(text) && labelFits.get(keyOf(text));
      if (known) Object.assign(text.style, known);
      else unknown.push(text);
    }
    for (const [text, fit] of measure(unknown)) {
      if (isLabel(text)) labelFits.set(keyOf(text), fit);
    }
  }

  function fitAll(): void {
    isLaidOut = !!find(host, '.shape')?.offsetWidth;
    if (!isLaidOut) return;
    correctZoom(host);
    labelFits.clear();
    fittedTexts = new WeakMap();
    fitNewTexts();
  }

  whileConnected(host, (scope) => {
    // It reports between layout and paint, so the first measuring forces nothing and shows no flash.
    observer = new ResizeObserver(fitAll);
    scope.listen(host.ownerDocument.fonts, ['loadingdone'], fitAll);
    scope.listen(host.shadowRoot!, ['slotchange'], () => isLaidOut && fitAll());
    // A framework changes a slotted heading's text in place, which fires no slotchange.
    const edits = new MutationObserver(() => isLaidOut && fitNewTexts());
    edits.observe(host, { subtree: true, childList: true, characterData: true });
    scope.onEnd(() => {
      edits.disconnect();
      observer?.disconnect();
      observer = undefined;
      isLaidOut = false;
    });
  });

  let observed: ResizeObserver | undefined;
  let observedNames: HTMLElement | null = null;
  let fittedStyle = '';
  return () => {
    const names = find(host, '.names');
    if (observer !== observed || names !== observedNames) {
      observed = observer;
      observedNames = names;
      observer?.disconnect();
      for (const box of findAll(host, '.shape,.probe,.names')) observer?.observe(box);
    }
    // Bold letters are wider, and a language may bring its own font.
    const { className, lang } = find(host, '.frame')!;
    const isRestyled = className + lang !== fittedStyle;
    fittedStyle = className + lang;
    if (!isLaidOut) return;
    if (isRestyled) fitAll();
    else fitNewTexts();
  };
}
