import { warn } from './dom/warn.js';
import { systemClock } from './match/calendar.js';
import type { Environment } from './match/environment.js';
import { Saves } from './saves/saves.js';
import { storeOn } from './saves/store.js';

/** The real storage, clock and chance. All games of a page share this one. */
export const browser: Environment = {
  saves: new Saves(
    storeOn(() => localStorage),
    warn,
  ),
  tabStore: storeOn(() => sessionStorage),
  clock: systemClock,
  randomSeed: () => Math.random().toString(36).slice(2, 12).padEnd(10, '0'),
};
