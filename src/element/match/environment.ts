import type { Saves } from '../saves/saves.js';
import type { Store } from '../saves/store.js';
import type { Clock } from './calendar.js';

/** All that a match needs from outside. It is handed in, so that tests can run one with no browser. */
export interface Environment {
  /** The page's saves. */
  saves: Saves;
  /** Holds what belongs to this tab alone. */
  tabStore: Store;
  clock: Clock;
  randomSeed(): string;
}
