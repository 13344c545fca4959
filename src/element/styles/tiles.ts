/** The colours of 2, 4, 8 and so on up to 2048. */
const PALETTE = [
  '#eee4da',
  '#ede0c8',
  '#f2b179',
  '#f59563',
  '#f67c5f',
  '#f65e3b',
  '#edcf72',
  '#edcc61',
  '#edc850',
  '#edc53f',
  '#edc22e',
];

/** The largest tile, 2^36, has this many digits. */
const MOST_DIGITS = 11;

function colourRule(colour: string, index: number): string {
  const name = `tile-${2 << index}`;
  return `[part~=${name}]{background:var(--game-2048-${name},${colour});color:var(--game-2048-tile-text,#000)}`;
}

/** On a tile of 80px: 30, 29, 28 and 27px for one to four digits, and then what fits. */
function fontRule(digits: number): string {
  const pixels = Math.min(31 - digits, 125 / digits);
  return `.digits-${digits}{font-size:calc(${pixels / 10}*var(--_gap))}`;
}

export const tiles = [
  ...PALETTE.map(colourRule),
  ...Array.from({ length: MOST_DIGITS }, (_, index) => fontRule(index + 1)),
].join('');
