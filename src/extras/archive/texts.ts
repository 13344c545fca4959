import type { ARCHIVE_KEYS } from '../../element/language/keys/archive.js';
import type { ExtraTexts } from '../provide.js';

export const archiveTexts: ExtraTexts<typeof ARCHIVE_KEYS> = {
  en: {
    archive: 'Archive',
  },
  'zh-Hans': {
    archive: '往期',
  },
  'zh-Hant': {
    archive: '往期',
  },
};
