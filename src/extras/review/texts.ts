import type { REVIEW_KEYS } from '../../element/language/keys/review.js';
import type { ExtraTexts } from '../provide.js';

export const reviewTexts: ExtraTexts<typeof REVIEW_KEYS> = {
  en: {
    review: 'Review',
  },
  'zh-Hans': {
    review: '复盘',
  },
  'zh-Hant': {
    review: '覆盤',
  },
};
