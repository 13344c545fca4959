import type { ReactiveElement } from 'lit';
import { whileConnected } from '../page/connection.js';
import { find } from '../view/find.js';

/** Places on the board, as shares of its width and height. Most of them must be seen. */
const SAMPLES = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.75],
  [0.75, 0.25],
  [0.25, 0.75],
];
const MOST = 3;

type Span = [start: number, size: number];

/** The part of a span that is in the window, or null if that is less than half of either. */
function partInWindow([start, size]: Span, [windowStart, windowSize]: Span): Span | null {
  const from = Math.max(start, windowStart);
  const seen = Math.min(start + size, windowStart + windowSize) - from;
  return seen > 0 && seen >= Math.min(size, windowSize) / 2 ? [from, seen] : null;
}

/** Asks what the reader would hit, which finds out scrolling boxes, sticky bars and pop-ups alike. */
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

/** Gives the way to ask whether the reader can see most of the host's board. */
export function followSight(host: ReactiveElement): () => boolean {
  let isFrameInView = true;

  // Only an observer can tell from inside a frame that the page around it has scrolled on.
  whileConnected(host, (scope) => {
    const view = host.ownerDocument.defaultView;
    isFrameInView = true;
    if (!view || view.parent === view) return;
    const observer = new IntersectionObserver(
      (entries) => (isFrameInView = entries.at(-1)!.intersectionRatio >= 0.45),
      { threshold: 0.45 },
    );
    scope.onEnd(() => observer.disconnect());
    void host.updateComplete.then(() => {
      if (host.isConnected) observer.observe(find(host, '.board')!);
    });
  });

  return () => {
    const board = find(host, '.board');
    const view = host.ownerDocument.defaultView?.visualViewport;
    if (!board || !view || !isFrameInView) return false;
    if (board.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false) {
      return false;
    }
    const { x, y, width, height } = board.getBoundingClientRect();
    const across = partInWindow([x, width], [view.offsetLeft, view.width]);
    const down = partInWindow([y, height], [view.offsetTop, view.height]);
    if (!across || !down) return false;
    return isMostlyUncovered(host, across, down) || getComputedStyle(host).pointerEvents === 'none';
  };
}
