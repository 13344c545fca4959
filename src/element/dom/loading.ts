import type { Disposables } from './connection.js';

/**
 * Whether DOMContentLoaded has fired. `readyState` alone cannot tell, because it is already
 * `interactive` while deferred scripts run.
 */
export function isContentLoaded(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'complete';
  const [timing] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return !!(timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventEnd;
}

/**
 * Calls `run` after all of the page's DOMContentLoaded handlers. It may be called more than once.
 */
export function afterContentLoaded(
  page: Document,
  disposables: Disposables,
  run: () => void,
): void {
  // A DOMContentLoaded handler may have created the game. A listener added then never hears the
  // event.
  function check(): void {
    if (isContentLoaded(page)) run();
  }
  disposables.setTimeout(check);
  disposables.listen(page, ['DOMContentLoaded'], () => disposables.setTimeout(run));
  disposables.listen(page, ['readystatechange'], check);
}

/** Calls `run` once the page has loaded, when all of its own scripts have run. */
export function afterLoad(page: Document, disposables: Disposables, run: () => void): void {
  if (page.readyState === 'complete') disposables.setTimeout(run);
  else if (page.defaultView) disposables.listen(page.defaultView, ['load'], run);
}
