import { inflateSync } from 'node:zlib';

/** What is really drawn at one point of a page, as [red, green, blue]. */
export async function colourAt(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, scale: 'css' });
  // A PNG's first pixel has no neighbour to be filtered against, and follows the filter's byte.
  return [...inflateSync(png.subarray(png.indexOf('IDAT') + 4)).subarray(1, 4)];
}
