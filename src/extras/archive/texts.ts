import type { ARCHIVE_KEYS } from '../../element/language/keys/archive.js';
import type { ExtraTexts } from '../provide.js';

export const archiveTexts: ExtraTexts<typeof ARCHIVE_KEYS> = {
  en: {
    archive: 'Archive',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',
    previousYear: 'Previous year',
    nextYear: 'Next year',
    dayBegun: 'Begun',
    dayFinished: 'Finished',
    dayWon: 'Won',
    pastDay: 'A game from the archive',
  },
  'zh-Hans': {
    archive: '往期',
    previousMonth: '上个月',
    nextMonth: '下个月',
    previousYear: '上一年',
    nextYear: '下一年',
    dayBegun: '已开始',
    dayFinished: '已结束',
    dayWon: '获胜',
    pastDay: '这是往期的游戏',
  },
  'zh-Hant': {
    archive: '往期',
    previousMonth: '上個月',
    nextMonth: '下個月',
    previousYear: '上一年',
    nextYear: '下一年',
    dayBegun: '已開始',
    dayFinished: '已結束',
    dayWon: '獲勝',
    pastDay: '這是往期的遊戲',
  },
};
