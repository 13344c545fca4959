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
  const delayedSync = new Disposables();

  function startIfReady(): void {
    if (host.hasUpdated && isContentLoaded(host.ownerDocument)) match.start();
  }

  function onStorage({ key }: StorageEvent): void {
    if (key && !key.startsWith(PREFIX)) return;
    delayedSync.dispose();
    // The game that reached a best score is stored just after it, and both are one change.
    if (key?.startsWith(PREFIX + BESTS))
      delayedSync.setTimeout(() => match.sync(), BEST_ALONE_AFTER);
    else match.sync();
  }

  function onSave(writer?: object): void {
    // The microtask lets the game that made the change fire its own events first.
    if (!match.isWriter(writer)) queueMicrotask(() => match.adoptSaves());
  }

  function onVisibility(): void {
    if (host.ownerDocument.hidden) return void browser.saves.write();
    match.sync();
    match.followDay();
  }

  /** Only a press on the board changes the day. A pressed button must not vanish before its click. */
  function onPress(event: Event): void {
    if ((event.composedPath()[0] as Element).matches('.board')) match.followDay();
  }

  /** At the end of a game, keys cause no action. A render lets the game offer a new day's game. */
  function onKey(): void {
    if (match.status !== 'playing') host.requestUpdate();
  }

  // The match starts after the render, so that changes made by its listeners are rendered too.
  void host.updateComplete.then(startIfReady);

  whileConnected(host, (disposables) => {
    const page = host.ownerDocument;
    if (!isContentLoaded(page)) afterContentLoaded(page, disposables, () => match.start());
    disposables.listen(window, ['storage'], onStorage);
    disposables.listen(window, ['pagehide'], () => browser.saves.write());
    // A page that was frozen, or comes back by Back, has missed the storage events.
    disposables.listen(window, ['pageshow', 'focus'], onVisibility);
    disposables.listen(page, ['visibilitychange'], onVisibility);
    disposables.listen(page, ['resume'], () => match.sync());
    disposables.listen(host, ['pointerdown'], onPress);
    disposables.listen(host, ['keydown'], onKey);
    disposables.subscribe(browser.saves.listeners, onSave);
    disposables.add(() => delayedSync.dispose());
    disposables.add(() => (match.isRemoved = true));

    match.isRemoved = false;
    match.sync({ withTwins: true });
    match.followDay();
    startIfReady();
  });
}
