import { inflateSync } from 'node:zlib';

/** What is really drawn at one point of a page, as [red, green, blue]. */
export async function colourAt(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, scale: 'css' });
  const data = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const isData = png.toString('latin1', at + 4, at + 8) === 'IDAT';
    if (isData) data.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  // A PNG row starts with one byte that names its filter. No filter changes the first pixel.
  return [...inflateSync(Buffer.concat(data)).subarray(1, 4)];
}
