// Works out a player's statistics from their results.
import type { Match } from '../../element/match/match.js';
import type { Game2048Statistics } from '../../element/plugin-registry.js';
import { WON, type Result } from '../../element/saves/results.js';
import { oldCounts, readOldStatistics } from './old-statistics.js';

export const resultsOf = ({ history }: Match): Result[] => [
  ...history.days.all,
  ...history.games.all,
];

function longestRun(days: Set<number>): number {
  let longest = 0;
  for (const first of days) {
    let length = 0;
    if (!days.has(first - 1)) while (days.has(first + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

const isUncounted = ({ id }: Result): boolean => id.startsWith('G');

export function statisticsOf(match: Match): Game2048Statistics {
  const [results, old] = [resultsOf(match), readOldStatistics(match)];
  const counts = oldCounts(old, results.filter(isUncounted));
  for (const { top, flags } of results.filter((result) => !isUncounted(result))) {
    for (const name of flags & WON ? ['played', 'won', top] : ['played', top]) {
      counts[name] = (counts[name] ?? 0) + 1;
    }
  }
  const { played = 0, won = 0, ...tiles } = counts;
  return {
    played,
    won: Math.min(won, played),
    best: match.best,
    streak: match.streak,
    longestStreak: Math.max(old.longestStreak, longestRun(match.history.streakDays)),
    topTiles: Object.fromEntries(Object.entries(tiles).filter(([, count]) => count > 0)),
  };
}
