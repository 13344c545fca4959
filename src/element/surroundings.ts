import type { ReactiveController, ReactiveElement } from 'lit';
import styles from './styles/index.css';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Ties a game to the document that it is in: styles, language, and news from other tabs. */
export class Surroundings implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onStorage: () => void;
  #languageWatch?: MutationObserver;

  constructor(host: ReactiveElement, onStorage: () => void) {
    this.#host = host;
    this.#onStorage = onStorage;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    this.#adoptStyles();
    this.#languageWatch = new MutationObserver(() => host.requestUpdate());
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      this.#languageWatch.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    // A page that comes back by Back has missed the storage events in between.
    addEventListener('pageshow', this.#onStorage);
    addEventListener('storage', this.#onStorage);
    // So has a game that was detached, and its language may be another here.
    queueMicrotask(this.#onStorage);
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#languageWatch?.disconnect();
    removeEventListener('pageshow', this.#onStorage);
    removeEventListener('storage', this.#onStorage);
  }

  // Not `static styles`: a sheet serves one document only, and a game can be moved into an iframe.
  #adoptStyles(): void {
    const page = this.#host.ownerDocument;
    if (!page.defaultView) return;
    let sheet = sheets.get(page);
    if (!sheet) {
      sheets.set(page, (sheet = new page.defaultView.CSSStyleSheet()));
      sheet.replaceSync(styles);
    }
    this.#host.shadowRoot!.adoptedStyleSheets = [sheet];
  }
}
