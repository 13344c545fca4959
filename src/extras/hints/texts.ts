import type { HINTS_KEYS } from '../../element/language/keys/hints.js';
import type { ExtraTexts } from '../provide.js';

export const hintsTexts: ExtraTexts<typeof HINTS_KEYS> = {
  en: {
    getHint: 'Hint',
    hintRules: 'Hint (H) suggests a move.',
    suggestion: 'Hint: {direction}',
    noHints: 'No hints are left',
  },
  'zh-Hans': {
    getHint: '提示',
    hintRules: '提示（H）会建议下一步。',
    suggestion: '提示：{direction}',
    noHints: '提示已用完',
  },
  'zh-Hant': {
    getHint: '提示',
    hintRules: '提示（H）會建議下一步。',
    suggestion: '提示：{direction}',
    noHints: '提示已用完',
  },
};
