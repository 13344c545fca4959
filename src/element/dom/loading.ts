import type { Disposables } from './connection.js';

/** Whether DOMContentLoaded is over. Deferred scripts run before it, but already as `interactive`. */
export function isContentLoaded(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'complete';
  const [timing] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return !!(timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventEnd;
}

/** Runs this after every handler of DOMContentLoaded, and perhaps again later. */
export function afterContentLoaded(
  page: Document,
  disposables: Disposables,
  run: () => void,
): void {
  // A handler of that very event may have made the game, so the event may not come again.
  function check(): void {
    if (isContentLoaded(page)) run();
  }
  disposables.setTimeout(check);
  disposables.listen(page, ['DOMContentLoaded'], () => disposables.setTimeout(run));
  disposables.listen(page, ['readystatechange'], check);
}

/** Runs this once all of the page's own scripts have had their turn. */
export function afterLoad(page: Document, disposables: Disposables, run: () => void): void {
  if (page.readyState === 'complete') disposables.setTimeout(run);
  else if (page.defaultView) disposables.listen(page.defaultView, ['load'], run);
}
