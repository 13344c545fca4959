import fc from 'fast-check';
import { rounds } from './sample.js';

const side = fc.integer({ min: 3, max: 8 });
const cell = fc.oneof(
  fc.constant(0),
  fc.constant(2),
  fc.integer({ min: 1, max: 30 }).map((power) => 2 ** power),
);
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

const start = fc
  .tuple(side, side)
  .chain(([rows, columns]) => exactly(exactly(cell, columns), rows))
  .filter((rows) => rows.flat().some(Boolean))
  .map((rows) => rows.map((row) => row.join(' ')).join('/'));

/** A seed in any script, with any rules. */
export const anyOptions = fc.record(
  {
    seed: fc
      .oneof(
        fc.string({ unit: 'binary', maxLength: 60 }),
        fc.constantFrom('你好', 'привет', 'مرحبا', '🎲\ud83c', 'e\u0301'),
      )
      .map((text) => `#${text}`),
    rows: side,
    columns: side,
    goal: fc.integer({ min: 3, max: 17 }).map((power) => 2 ** power),
    fours: fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
    start,
  },
  { requiredKeys: ['seed'] },
);

export const anyActions = fc.array(
  fc.constantFrom('up', 'right', 'down', 'left', 'undo', 'keepPlaying'),
  {
    maxLength: 250,
    size: 'max',
  },
);

export const SEEDED = { seed: 2048, numRuns: rounds(500, 100) };
