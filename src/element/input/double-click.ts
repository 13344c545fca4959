/** A second click within this time and distance belongs to a double click. */
const MILLISECONDS = 500;
const PIXELS = 20;

/** What a press on this node would do. */
function meaningOf(node: Element | null): string {
  const control = node?.closest('button,[slot]');
  const message = node?.closest<HTMLElement>('.message')?.dataset.kind;
  return `${control?.getAttribute('part') ?? control?.slot} ${message}`;
}

/** Whether a click came from a mouse, a pen or a finger, and not from a key or assistive technology. */
export const isByPointer = (event: MouseEvent): boolean =>
  // In quirks mode, a bare :hover matches only links.
  event.detail > 0 && (event.target as Element).matches(':not(html):hover');

/**
 * Returns a function that detects a stray click: the second of a double click, after the first has
 * replaced the button under the pointer.
 */
export function watchDoubleClicks(): (event: MouseEvent) => boolean {
  let last: { x: number; y: number; time: number; meaning: string } | undefined;

  return (event) => {
    if (!event.detail) return false;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    if (last && time - last.time < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < PIXELS) {
      if (meaningOf(root.elementFromPoint(last.x, last.y)) !== last.meaning) {
        // Restart the time, so that the third click of a triple click is stray too.
        if (event.detail > 1) last.time = time;
        return true;
      }
    }
    last = { x, y, time, meaning: meaningOf(event.target as Element) };
    return false;
  };
}
