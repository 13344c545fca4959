// The module game-2048-element/stats: the game, with statistics, backups and Watch.
import './viewer.js';
import { provideBackups } from './extras/backup/provide.js';
import { providePlugin, provideTexts } from './extras/provide.js';
import { Stats } from './extras/stats/stats.js';
import { statsTexts } from './extras/stats/texts.js';
import { Watch } from './extras/stats/watch.js';

export * from './viewer.js';

provideTexts(statsTexts);
provideBackups();
providePlugin('stats', Stats);
providePlugin('watch', Watch);
