import { advance, draw } from '../engine/random.js';
import type { Board } from './board.js';
import { countEmpty, MAX_MOVES_AHEAD, type Outlook } from './outlook.js';

/** A board with this many empty cells hardly ever jams within a playout, so the playout ends there. */
const ROOMY = 10;
/** The same as in a search: few enough to keep a step short before this code is compiled. */
const POSITIONS_A_STEP = 1000;

/** A board of twelve cells fills up sooner, so its playouts are shorter. */
export const playoutLength = ({ root }: Outlook): number =>
  root.cellCount > 12 ? MAX_MOVES_AHEAD : MAX_MOVES_AHEAD / 2;

/**
 * The share of `count` games, played on after a move by a player who looks one move ahead, that get
 * through. Their tiles come from the board and `count`, so the real game's tiles have no part in it.
 */
export function* playOut(
  outlook: Outlook,
  direction: number,
  count: number,
): Generator<void, number> {
  const { root, wins } = outlook;
  const slid = root.slide(direction)!;
  if (wins(root, slid)) return 1;
  const moves = playoutLength(outlook);
  const gamesAStep = Math.ceil(POSITIONS_A_STEP / (4 * moves * root.weight));
  let seed = root.key(0) ^ Math.imul(root.key(1) + count, 0x85ebca6b);
  let through = 0;
  for (let game = 1; game <= count; game++) {
    seed = advance(seed);
    if (getsThrough(outlook, slid, moves, draw(seed, 0x40000000))) through++;
    if (game % gamesAStep === 0) yield;
  }
  return through / count;
}

function getsThrough(
  { fours, wins }: Outlook,
  start: Board,
  moves: number,
  random: number,
): boolean {
  let board = start;
  for (let left = moves; left > 0; left--) {
    const empty = countEmpty(board);
    if (empty > left || empty >= ROOMY) return true;

    random = advance(random);
    let cell = 0;
    for (let toSkip = draw(random, empty); board.rankAt(cell) || toSkip > 0; cell++) {
      if (!board.rankAt(cell)) toSkip--;
    }
    random = advance(random);
    const next = board.withTile(cell, draw(random, 100) + 0.5 < fours * 100 ? 2 : 1);

    let least = Infinity;
    for (let direction = 0; direction < 4; direction++) {
      const slid = next.slide(direction);
      if (!slid) continue;
      if (wins(next, slid)) return true;
      const cost = slid.cost();
      if (cost >= least) continue;
      least = cost;
      board = slid;
    }
    if (least === Infinity) return false;
  }
  return true;
}
