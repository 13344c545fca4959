// Boxes, options and states, for sweeps of the layout.
export const SIZES = [
  [200, 250],
  [220, 275],
  [200, 600],
  [250, 250],
  [300, 600],
  [300, 300],
  [390, 664],
  [400, 500],
  [1080, 1920],
  [1920, 1080],
  [970, 250],
  [480, 220],
  [320, 200],
  [320, 160],
];

const ALL = {
  seed: 'daily',
  hints: 12,
  share: '',
  stats: '',
  since: '2020-01-01',
  archive: '',
  review: '',
  undos: 3,
  win: 'Take 10% off with the code CAKE10',
  lose: 'Try again tomorrow',
};
const LABELS = `Auszubildende, Greenhouse, 心想事成, Schwarzwälder Kirschtorte, 🍎, كعكة الشوكولاتة, ${'long '.repeat(19)}, WW, Tea, Pain au chocolat, Donaudampfschifffahrt`;

export const VARIANTS = {
  'no options': {},
  German: { ...ALL, lang: 'de' },
  Russian: { ...ALL, lang: 'ru', heading: 'Самая длинная игра на всём белом свете' },
  'long labels': { ...ALL, lang: 'de', labels: LABELS, heading: 'W'.repeat(200) },
  Arabic: { ...ALL, lang: 'ar', numbers: 'bold', theme: 'dark' },
  Japanese: { ...ALL, lang: 'ja', rows: 3, columns: 8 },
  Hindi: { ...ALL, lang: 'hi', rows: 8, columns: 3 },
  '8 x 8 in Spanish': { ...ALL, lang: 'es', rows: 8, columns: 8 },
};

/** A board with the given first row, and no possible move in the rows under it. */
const boardWith =
  (firstRow) =>
  ({ rows = 4, columns = 4 }) => {
    const cell = (row, column) => 8 << ((row * 3 + column) % 7);
    const lines = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => cell(row, column)),
    );
    return [firstRow(lines[0]), ...lines.slice(1)].map((line) => line.join(' ')).join('/');
  };
const toWin = boardWith((row) => [1024, 1024, ...row.slice(2).fill(0)]);
const toLose = boardWith((row) => [0, ...row.slice(0, -1)]);
const toWinAndJam = boardWith((row) => [1024, 1024, ...row.slice(2)]);

/** Each step is a direction, or the part to click. */
const steps =
  (...names) =>
  async (game) => {
    for (const name of names) {
      if (name === 'left') game.move(name);
      else game.shadowRoot.querySelector(`[part~=${name}]`)?.click();
      await game.updateComplete;
    }
  };

export const SCENES = {
  playing: { start: toWin, act: steps() },
  arrows: { start: toWin, act: steps('help', 'arrows') },
  help: { start: toWin, act: steps('help') },
  win: { start: toWin, act: steps('left') },
  loss: { start: toLose, act: steps('left') },
  both: { start: toWinAndJam, act: steps('left') },
  statistics: { start: toLose, act: steps('left', 'stats') },
  aside: { start: toLose, act: steps('left', 'show-board') },
};
