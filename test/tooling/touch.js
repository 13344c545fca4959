import { visit } from './pages.js';

export const VIEWPORT = '<meta name="viewport" content="width=device-width">';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A script tag that records the direction of each move in the global list `moved`. */
export const LOG_MOVES = `<script>moved = []; addEventListener('move', (event) => moved.push(event.detail.direction))</script>`;

/** A page on an emulated phone, and real touches on it. Each gesture gives the moves it made. */
export async function visitByPhone(t, markup, options) {
  const page = await visit(t, VIEWPORT + LOG_MOVES + markup, { ...PHONE, ...options });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });

  /** Each finger has its own movement, given in pixels as [right, down]. */
  async function gesture(fingers, ways, end = 'touchEnd') {
    await touch('touchStart', ...fingers);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const at = ([x, y], index) => [x + ways[index][0] * share, y + ways[index][1] * share];
      await touch('touchMove', ...fingers.map(at));
    }
    await touch(end);
    return page.evaluate('moved.splice(0)');
  }
  const swipe = (fingers, way, end) => gesture(fingers, Array(fingers.length).fill(way), end);
  return { page, devtools, gesture, swipe };
}
