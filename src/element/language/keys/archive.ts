export const ARCHIVE_KEYS = [
  'archive',
  'previousMonth',
  'nextMonth',
  'previousYear',
  'nextYear',
  'dayBegun',
  'dayFinished',
  'dayWon',
  'pastDay',
] as const;
