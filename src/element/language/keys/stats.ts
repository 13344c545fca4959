export const STATS_KEYS = [
  'stats',
  'played',
  'won',
  'streakNow',
  'longestStreak',
  'topTiles',
  'winRate',
] as const;
