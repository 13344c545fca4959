// `npm test` takes a sample of each long sweep. With SWEEP=all, as in CI, it takes the whole.
export const isWholeSweep = (globalThis.process?.env.SWEEP ?? globalThis.SWEEP) === 'all';

/** So many rounds in a whole sweep, and by default a tenth of them in a sample. */
export const rounds = (whole, sampled = whole / 10) => (isWholeSweep ? whole : sampled);

/** All items in a whole sweep; else so many, spread evenly from the first to the last. */
export function sample(items, count) {
  if (isWholeSweep || items.length <= count) return items;
  const step = (items.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => items[Math.round(index * step)]);
}
