import './index.js';
import './extras/all-languages.js';
import { register } from './element/register.js';
import { pageRegistry } from './element/plugin-registry.js';
import { Hints } from './extras/hints/hints.js';
import { Challenge } from './extras/share/challenge.js';
import { Sharing } from './extras/share/sharing.js';
import { Game2048Viewer } from './extras/viewer/game-2048-viewer.js';

export * from './index.js';
export { Game2048Viewer };
export type {
  Game2048SeekDetail,
  Game2048ViewerEventMap,
} from './extras/viewer/game-2048-viewer.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-viewer': Game2048Viewer;
  }
}

pageRegistry()?.register([Hints, Sharing, Challenge]);
register('game-2048-viewer', Game2048Viewer);
