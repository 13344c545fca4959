import { ARCHIVE_KEYS } from './archive.js';
import { BACKUP_KEYS } from './backup.js';
import { HINTS_KEYS } from './hints.js';
import { REVIEW_KEYS } from './review.js';
import { SCORES_KEYS } from './scores.js';
import { SHARE_KEYS } from './share.js';
import { STATS_KEYS } from './stats.js';
import { TEXT_FIELD_KEYS } from './text-field.js';
import { VIEWER_KEYS } from './viewer.js';

/**
 * The keys of the extras' texts. Each extra has the texts themselves in its own `texts.ts`. The
 * small script knows the keys too, because a host may set `strings` before an extra has loaded.
 */
export const EXTRA_KEYS = [
  ...ARCHIVE_KEYS,
  ...BACKUP_KEYS,
  ...HINTS_KEYS,
  ...REVIEW_KEYS,
  ...SCORES_KEYS,
  ...SHARE_KEYS,
  ...STATS_KEYS,
  ...TEXT_FIELD_KEYS,
  ...VIEWER_KEYS,
];
