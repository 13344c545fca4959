import type { ReactiveElement } from 'lit';
import { whileConnected } from './connection.js';
import styles from './styles/index.css';

const sheets = new WeakMap<Document, CSSStyleSheet>();

// Not `static styles`: a sheet serves one document only, and a game can be moved into an iframe.
function adoptStyles({ ownerDocument: page, shadowRoot }: Element): void {
  if (!page.defaultView) return;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheets.set(page, (sheet = new page.defaultView.CSSStyleSheet()));
    sheet.replaceSync(styles);
  }
  shadowRoot!.adoptedStyleSheets = [sheet];
}

/** Ties a game to the document that it is in: styles, language, and news from other tabs. */
export function followSurroundings(host: ReactiveElement, catchUp: () => void): void {
  whileConnected(host, (signal) => {
    adoptStyles(host);

    const languageWatch = new MutationObserver(() => host.requestUpdate());
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      languageWatch.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    signal.onabort = (): void => languageWatch.disconnect();
    host.requestUpdate();

    // A page that comes back by Back has missed the storage events, and so has a detached game.
    for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp, { signal });
    catchUp();
  });
}
