import type { ReactiveController, ReactiveElement } from 'lit';
import type { Rules } from '../../engine/rules.js';
import { findAll } from '../dom/find.js';
import { colourStyles } from './colours.js';
import baseStyles from './styles/index.css';
import wideStyles from './styles/wide.css';

const sheetsByPage = new WeakMap<Document, Map<string, CSSStyleSheet>>();
let connectedBoards = 0;

/**
 * Applies wide.css from the aspect ratio at which the board gets more room beside the header than
 * under it. Above the board, the header takes about 0.26 of the box's height. Beside the board, its
 * width is about 0.45 of that height.
 */
function wideStylesFor({ rows, columns }: Rules): string {
  const shape = (9 * columns + 1) / (9 * rows + 1);
  const ratio = Math.min(1.9, Math.max(0.95, 0.45 + 0.74 * shape));
  return `@container frame (aspect-ratio>=${ratio}){${wideStyles}}`;
}

/**
 * Gives one shared stylesheet for each document. Lit's `static styles` would not do, because a sheet
 * works only in the document that made it, and a host can move a game into an iframe.
 */
export function sheetOf(page: Document, css: string): CSSStyleSheet {
  const sheets = sheetsByPage.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByPage.set(page, sheets);
  if (!sheets.has(css)) {
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheets.get(css)!;
}

/** Gives an element its stylesheets, and sets the two layout classes that CSS cannot work out. */
export class LayoutController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #extraStyles = new Set<string>();
  #rules?: Rules;
  #sheets: CSSStyleSheet[] = [];
  #observer?: ResizeObserver;
  #isLazy = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  addStyles(css: string): void {
    this.#extraStyles.add(css);
    this.#adoptSheets();
  }

  setRules(rules: Rules): void {
    if (rules === this.#rules) return;
    this.#rules = rules;
    this.#adoptSheets();
  }

  hostConnected(): void {
    // A lazy board is laid out only when it nears the screen. A page's first board is never lazy,
    // because some screen readers may miss an element that has no layout.
    this.#isLazy = connectedBoards++ > 0;
    this.#adoptSheets();
  }

  hostDisconnected(): void {
    connectedBoards--;
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  hostUpdated(): void {
    const host = this.#host;
    if (this.#observer || !host.isConnected) return;
    const [box, sizer, card] = findAll(host, '.box,.sizer,.card');
    box.classList.toggle('lazy', this.#isLazy);
    // The frame is positioned against the host's box. With `display: inline` or `contents` the host
    // has no such box, so the class `unboxed` makes `.box` stand in for it.
    const checkBox = (): unknown =>
      box.classList.toggle('unboxed', /^(inline|contents)$/.test(getComputedStyle(host).display));
    checkBox();
    this.#observer = new ResizeObserver((entries) => {
      if (entries.some(({ target }) => target === card)) box.classList.remove('lazy');
      checkBox();
    });
    for (const target of [host, sizer, card]) this.#observer.observe(target);
  }

  /** Our stylesheets go before those of a subclass, so that the subclass can override them. */
  #adoptSheets(): void {
    const { ownerDocument: page, shadowRoot: root } = this.#host;
    if (!this.#rules || !root || !page.defaultView) return;
    const others = [...root.adoptedStyleSheets].filter((sheet) => !this.#sheets.includes(sheet));
    const styles = [colourStyles + baseStyles, wideStylesFor(this.#rules), ...this.#extraStyles];
    this.#sheets = styles.map((css) => sheetOf(page, css));
    root.adoptedStyleSheets = [
      ...this.#sheets,
      ...others.filter((sheet) => sheet instanceof page.defaultView!.CSSStyleSheet),
    ];
  }
}
