import type { ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import { find } from '../dom/find.js';

/** Points on the board, as fractions of its width and height. Most of them must be uncovered. */
const SAMPLES = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.75],
  [0.75, 0.25],
  [0.25, 0.75],
];
const MOST = 3;
/** In an iframe, this share of the board must be in the outer page's view. */
const FRAME_SHARE = 0.45;
/**
 * Checking the board's visibility takes a tenth of a move's time. So once it is found visible, that
 * result is kept for this long, unless the page scrolls or changes.
 */
const CACHE_MILLISECONDS = 1000;

type Span = [start: number, size: number];

/** The part of a span that is in the window, or null if that is less than half of either. */
function partInWindow([start, size]: Span, [windowStart, windowSize]: Span): Span | null {
  const from = Math.max(start, windowStart);
  const seen = Math.min(start + size, windowStart + windowSize) - from;
  return seen > 0 && seen >= Math.min(size, windowSize) / 2 ? [from, seen] : null;
}

/** Hit tests the board, which reveals clipping by a scroll container, sticky bars and pop-ups alike. */
function isMostlyUncovered(host: Element, across: Span, down: Span): boolean {
  const root = host.getRootNode() as Document | ShadowRoot;
  let seen = 0;
  for (const [x, y] of SAMPLES) {
    const hit = root.elementFromPoint(across[0] + x * across[1], down[0] + y * down[1]);
    if (host.contains(hit)) seen++;
    if (seen === MOST) return true;
  }
  return false;
}

function isVisible(host: Element): boolean {
  const board = find(host, '.board');
  const view = host.ownerDocument.defaultView?.visualViewport;
  if (!board || !view) return false;
  if (board.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false) {
    return false;
  }
  const { x, y, width, height } = board.getBoundingClientRect();
  const across = partInWindow([x, width], [view.offsetLeft, view.width]);
  const down = partInWindow([y, height], [view.offsetTop, view.height]);
  if (!across || !down) return false;
  if (isMostlyUncovered(host, across, down)) return true;
  // In these two cases a hit test misses the board although the reader sees it.
  const isInTransition = host.ownerDocument.documentElement.matches(':is(:active-view-transition)');
  return isInTransition || getComputedStyle(host).pointerEvents === 'none';
}

/** Inside an iframe, only an IntersectionObserver can tell that the outer page has scrolled it away. */
function watchFrame(host: ReactiveElement): () => boolean {
  let isInView = true;
  let observer: IntersectionObserver | undefined;
  host.addController({
    hostUpdated() {
      const view = host.ownerDocument.defaultView;
      const board = view?.parent !== view && host.isConnected && find(host, '.board');
      if (!board) return;
      observer ??= new IntersectionObserver(
        (entries) => (isInView = entries.at(-1)!.intersectionRatio >= FRAME_SHARE),
        { threshold: FRAME_SHARE },
      );
      observer.observe(board);
    },
    hostDisconnected() {
      observer?.disconnect();
      isInView = true;
    },
  });
  return () => isInView;
}

/** Returns a function that tells whether the reader can see most of the host's board. */
export function watchVisibility(host: ReactiveElement): () => boolean {
  const isFrameInView = watchFrame(host);
  let cachedUntil = 0;
  const changes = new MutationObserver(invalidate);

  function invalidate(): void {
    cachedUntil = 0;
    changes.disconnect();
  }

  whileConnected(host, (disposables) => {
    disposables.listen(host.ownerDocument, ['scroll'], invalidate, true);
    disposables.add(invalidate);
  });

  return () => {
    if (!isFrameInView()) return false;
    if (performance.now() < cachedUntil) return true;
    if (!isVisible(host)) return false;
    cachedUntil = performance.now() + CACHE_MILLISECONDS;
    changes.observe(host.ownerDocument, { subtree: true, childList: true, attributes: true });
    return true;
  };
}
