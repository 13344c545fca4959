import fc from 'fast-check';
import { DIRECTIONS, slide } from '../../dist/esm/engine/board.js';

const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const tile = (min, max) => fc.integer({ min, max }).map((rank) => 2 ** rank);
const side = fc.integer({ min: 3, max: 8 });

/** Sparse, crowded and full boards, with tiles up to 2 to the power of `most`. */
function boards(rows, columns, most) {
  const small = tile(1, 3);
  const large = tile(most - 2, most);
  const any = tile(1, most);
  const empty = fc.constant(0);
  const mixes = [[empty, small], [empty, small, large, any, any], [small, large, any], [any]];
  return fc.oneof(...mixes.map((mix) => exactly(exactly(fc.oneof(...mix), columns), rows)));
}

export const fourByFour = (most) => boards(4, 4, most);
export const threeByThree = (most) => boards(3, 3, most);
export const anySize = fc.tuple(side, side).chain(([rows, columns]) => boards(rows, columns, 40));
/** For either path, and for the border between them. */
export const anyBoard = fc.oneof(fourByFour(11), fourByFour(15), boards(3, 3, 12), anySize);

export const anySolverOptions = fc.record({
  fours: fc.constantFrom(0, 0.1, 0.5, 1),
  effort: fc.constantFrom(1, 300, 5000, 20_000),
});

export const parse = (text) => text.split('/').map((row) => row.split(' ').map(Number));

export const legalMoves = (board) =>
  DIRECTIONS.filter((direction) => slide(board.flat(), board[0].length, direction));

export { finish } from '../../dist/esm/solver/search.js';
