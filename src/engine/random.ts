// Replays and saves depend on every constant here: see docs/formats.md.

/** The generator's first state: 32-bit FNV-1a over the seed's UTF-8 bytes. */
export function hashSeed(seed: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

/** The generator's next state. The state is one integer, so undo can simply keep the old one. */
export function advance(state: number): number {
  return (state + 0x9e3779b9) | 0;
}

/** The whole number from 0 to `bound - 1` that a state stands for. */
export function draw(state: number, bound: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) * bound) / 2 ** 32);
}

/** A text's 32-bit hash, as up to seven letters and digits. */
export const fingerprint = (text: string): string => (hashSeed(text) >>> 0).toString(36);
