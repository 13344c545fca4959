import './index.js';
import './extras/all-languages.js';
import { register } from './element/register.js';
import { pageRegistry } from './element/plugin-registry.js';
import { Hints } from './extras/hints/hints.js';
import { Game2048Scores } from './extras/scores/game-2048-scores.js';
import { Challenge } from './extras/share/challenge.js';
import { Sharing } from './extras/share/sharing.js';
import { Stats } from './extras/stats/stats.js';
import { Watch } from './extras/stats/watch.js';
import { Game2048Viewer } from './extras/viewer/game-2048-viewer.js';

export * from './index.js';
export { Game2048Scores, Game2048Viewer };
export type {
  Game2048RankDetail,
  Game2048ScoresEventMap,
} from './extras/scores/game-2048-scores.js';
export type {
  Game2048SeekDetail,
  Game2048ViewerEventMap,
} from './extras/viewer/game-2048-viewer.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-viewer': Game2048Viewer;
    'game-2048-scores': Game2048Scores;
  }
}

pageRegistry()?.register([Hints, Sharing, Stats, Watch, Challenge]);
register('game-2048-viewer', Game2048Viewer);
register('game-2048-scores', Game2048Scores);
