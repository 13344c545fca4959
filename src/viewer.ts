// The module game-2048-element/viewer: the game, and <game-2048-viewer>.
import './index.js';
import { register } from './element/register.js';
import { provideTexts } from './extras/provide.js';
import { Game2048Viewer } from './extras/viewer/game-2048-viewer.js';
import { viewerTexts } from './extras/viewer/texts.js';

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

provideTexts(viewerTexts);
register('game-2048-viewer', Game2048Viewer);
