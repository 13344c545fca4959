// Plain data for the tests of the score table's pure functions.
import { tokenOf } from '../tooling/leaderboard.js';

export const at = (time) => Date.parse(time);
/** Wednesday noon, in the week from Monday 16 March. */
export const NOW = at('2026-03-18T12:00Z');
export const RULES = { rows: 4, columns: 4, goal: 2048, fours: 0.5, start: null };

export const tableWith = (changes) => ({
  ok: true,
  day: '2026-03-18',
  today: '2026-03-18',
  rules: RULES,
  seed: null,
  period: 'week',
  first: '2026-03-16',
  last: '2026-03-22',
  opens: null,
  closes: null,
  timezone: null,
  isOpen: true,
  isRemoved: false,
  contact: false,
  players: 0,
  top: [],
  you: null,
  next: null,
  readAt: NOW,
  ...changes,
});

export const playerNamed = (name, changes) => ({
  token: tokenOf(name),
  name,
  outbox: [],
  ...changes,
});

/** These guests have joined, and the first of them is playing. */
export const guests = (...all) => ({ all, guest: all[0]?.token });
