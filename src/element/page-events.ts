import type { ReactiveElement } from 'lit';
import { Disposables, whileConnected } from './dom/connection.js';
import { afterContentLoaded, isContentLoaded } from './dom/loading.js';
import { browser } from './environment.js';
import type { Match } from './match/match.js';
import { BESTS } from './saves/best-score.js';
import { PREFIX } from './saves/store.js';

/** Milliseconds until another tab's best score is read, if no game has followed it. */
const BEST_ALONE_AFTER = 500;

/** Tells a match when the page has loaded, when the reader returns, and when others have saved. */
export function listenToPage(host: ReactiveElement, match: Match): void {
  const { current } = match;
  const delayedSync = new Disposables();

  function startIfReady(): void {
    if (host.hasUpdated && isContentLoaded(host.ownerDocument)) match.start();
  }

  function onStorage({ key }: StorageEvent): void {
    if (key && !key.startsWith(PREFIX)) return;
    delayedSync.dispose();
    // The game that reached a best score is stored just after it, and both are one change.
    if (key?.startsWith(PREFIX + BESTS))
      delayedSync.setTimeout(() => current.sync(), BEST_ALONE_AFTER);
    else current.sync();
  }

  function onVisibility(): void {
    if (host.ownerDocument.hidden) return browser.saves.write();
    current.sync();
    current.followDay();
  }

  /** Not a press on a button, which may be the one that asks for today's game. */
  function onPress(event: Event): void {
    if ((event.composedPath()[0] as Element).matches('.board')) current.followDay();
  }

  /** At the end of a game a key is the page's, and no action that would find the new day. */
  function onKey(): void {
    if (match.status !== 'playing') host.requestUpdate();
  }

  // Once the render is over, so that a listener's own changes are rendered too.
  void host.updateComplete.then(startIfReady);

  whileConnected(host, (disposables) => {
    const page = host.ownerDocument;
    if (!isContentLoaded(page)) afterContentLoaded(page, disposables, () => match.start());
    disposables.listen(window, ['storage'], onStorage);
    disposables.listen(window, ['pagehide'], () => browser.saves.write());
    // A page that was frozen, or comes back by Back, has missed the storage events.
    disposables.listen(window, ['pageshow', 'focus'], onVisibility);
    disposables.listen(page, ['visibilitychange'], onVisibility);
    disposables.listen(page, ['resume'], () => current.sync());
    disposables.listen(host, ['pointerdown'], onPress);
    disposables.listen(host, ['keydown'], onKey);
    // Later, so that the game that made the change has fired its events first.
    disposables.subscribe(browser.saves.listeners, () =>
      queueMicrotask(() => current.adoptSaves()),
    );
    disposables.add(() => delayedSync.dispose());
    disposables.add(() => (current.isRemoved = true));

    current.isRemoved = false;
    current.sync('anywhere');
    current.followDay();
    startIfReady();
  });
}
