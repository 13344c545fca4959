import { providePlugin, provideTexts } from '../provide.js';
import { textFieldTexts } from '../text-field/texts.js';
import { Backups } from './backups.js';
import { backupTexts } from './texts.js';

/** Both the statistics and the archive bring backups with them. */
export function provideBackups(): void {
  provideTexts(backupTexts);
  provideTexts(textFieldTexts);
  providePlugin('backup', Backups);
}
