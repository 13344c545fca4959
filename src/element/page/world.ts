import type { ReactiveElement } from 'lit';
import { systemClock } from '../match/calendar.js';
import type { Match } from '../match/match.js';
import type { World } from '../match/sitting.js';
import { BESTS } from '../saves/best.js';
import { PREFIX, storeOn } from '../saves/store.js';
import { warn } from '../warn.js';
import { Scope, whileConnected } from './connection.js';
import { afterContentLoaded, isContentLoaded } from './loading.js';

/** Milliseconds until another tab's best score is taken up without a game. */
const BEST_ALONE_AFTER = 500;

/** What a match is given in a browser. */
export const browser: World = {
  store: storeOn(() => localStorage),
  clock: systemClock,
  randomSeed: () => Math.random().toString(36).slice(2, 12).padEnd(10, '0'),
  warn,
};

/** Tells a match what the page does: when it is drawn and loaded, and when the reader returns. */
export function followPage(host: ReactiveElement, match: Match): void {
  const waiting = new Scope();

  function announceIfReady(): void {
    if (host.hasUpdated && isContentLoaded(host.ownerDocument)) match.announce();
  }

  function onStorage({ key }: Partial<StorageEvent> & Event): void {
    if (key && !key.startsWith(PREFIX)) return;
    waiting.end();
    // The game that reached a best score is stored just after it, and both are one piece of news.
    if (key?.startsWith(PREFIX + BESTS)) waiting.soon(() => match.catchUp(), BEST_ALONE_AFTER);
    else match.catchUp();
  }

  function onReturn(): void {
    match.catchUp();
    if (!host.ownerDocument.hidden) match.followDay();
  }

  /** Not a press on a button, which may be the one that asks for today's game. */
  function onPress(event: Event): void {
    const target = event.composedPath()[0] as Element;
    if (target.matches('.board')) match.followDay();
  }

  host.addController({ hostUpdate: () => match.show() });
  // Once the render is over, so that a listener's own changes are drawn too.
  void host.updateComplete.then(announceIfReady);

  whileConnected(host, (scope) => {
    const page = host.ownerDocument;
    if (!isContentLoaded(page)) afterContentLoaded(page, scope, () => match.announce());
    scope.listen(window, ['storage', 'pagehide'], onStorage);
    scope.onEnd(() => waiting.end());
    // A page that was frozen, or comes back by Back, has missed the storage events.
    scope.listen(window, ['pageshow', 'focus'], onReturn);
    scope.listen(page, ['visibilitychange', 'resume'], onReturn);
    scope.listen(host, ['pointerdown'], onPress);
    match.catchUp({ alsoFromThisPage: true });
    match.followDay();
    announceIfReady();
  });
}
