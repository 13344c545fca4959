import type { TEXT_FIELD_KEYS } from '../../element/language/keys/text-field.js';
import type { ExtraTexts } from '../provide.js';

export const textFieldTexts: ExtraTexts<typeof TEXT_FIELD_KEYS> = {
  en: {
    copyByHand: 'Copy this text:',
  },
  'zh-Hans': {
    copyByHand: '请复制这段文字：',
  },
  'zh-Hant': {
    copyByHand: '請複製這段文字：',
  },
};
