// The module game-2048-element/archive: the game, with the calendar of past daily games and backups.
import './index.js';
import { Archive } from './extras/archive/archive.js';
import { archiveTexts } from './extras/archive/texts.js';
import { provideBackups } from './extras/backup/provide.js';
import { providePlugin, provideTexts } from './extras/provide.js';

export * from './index.js';

provideTexts(archiveTexts);
provideBackups();
providePlugin('archive', Archive);
