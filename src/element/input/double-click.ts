/** A second press this soon and this near was aimed at what the first one hit. */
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

/** Gives the test for a click that was meant for something which has just gone from under it. */
export function watchDoubleClicks(): (event: MouseEvent) => boolean {
  let last: { x: number; y: number; time: number; meaning: string } | undefined;

  return (event) => {
    if (!event.detail) return false;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    if (last && time - last.time < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < PIXELS) {
      if (meaningOf(root.elementFromPoint(last.x, last.y)) !== last.meaning) {
        // So that the third click of three is no more meant than the second.
        if (event.detail > 1) last.time = time;
        return true;
      }
    }
    last = { x, y, time, meaning: meaningOf(event.target as Element) };
    return false;
  };
}
