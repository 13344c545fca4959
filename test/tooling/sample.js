// `npm test` takes a sample of each long sweep. With SWEEP=all, as in CI, it runs them in full.
export const isWholeSweep = (globalThis.process?.env.SWEEP ?? globalThis.SWEEP) === 'all';

/** The number of rounds to run: `whole` with SWEEP=all, and otherwise `sampled`. */
export const rounds = (whole, sampled = whole / 10) => (isWholeSweep ? whole : sampled);

/** With SWEEP=all, all the items. Otherwise `count` of them, spread evenly from first to last. */
export function sample(items, count) {
  if (isWholeSweep || items.length <= count) return items;
  const step = (items.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => items[Math.round(index * step)]);
}
