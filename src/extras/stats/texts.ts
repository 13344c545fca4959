import type { STATS_KEYS } from '../../element/language/keys/stats.js';
import type { ExtraTexts } from '../provide.js';

export const statsTexts: ExtraTexts<typeof STATS_KEYS> = {
  en: {
    stats: 'Statistics',
    played: 'Played',
    won: 'Won',
    streakNow: 'Streak',
    longestStreak: 'Longest streak',
    topTiles: 'Games by top tile',
    winRate: 'Win rate',
  },
  'zh-Hans': {
    stats: '统计',
    played: '局数',
    won: '获胜',
    streakNow: '连续天数',
    longestStreak: '最长连续',
    topTiles: '按最大方块统计',
    winRate: '胜率',
  },
  'zh-Hant': {
    stats: '統計',
    played: '局數',
    won: '獲勝',
    streakNow: '連續天數',
    longestStreak: '最長連續',
    topTiles: '依最大方塊統計',
    winRate: '勝率',
  },
};
