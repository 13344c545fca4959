/** What all parts of one search share. */
export interface Context {
  readonly fours: number;
  /** The cost of a lost game. */
  readonly lost: number;
  /** The effort used so far. A position is a board that a legal move has led to. */
  positions: number;
}

/** A board as the search sees it. It is never changed, and its tiles are ranks. */
export interface Board {
  readonly cellCount: number;
  /** The effort that one position of this kind uses, so that an effort takes about as long on any board. */
  readonly weight: number;
  /** Either half of the 64 bits that tell this board from others. */
  key(half: 0 | 1): number;
  rankAt(cell: number): number;
  withTile(cell: number, rank: number): Board;
  /** Takes an index into `DIRECTIONS`. Gives null if no tile would move. */
  slide(direction: number): Board | null;
  /** How bad the board looks as it stands. */
  cost(): number;
  /** The cost where the search ends. The tuned path for 4 x 4 is fast enough to look a turn further. */
  estimate(context: Context): number;
}
