// The module game-2048-element/scores: the game, and <game-2048-scores>.
import './viewer.js';
import { register } from './element/register.js';
import { provideTexts } from './extras/provide.js';
import { Game2048Scores } from './extras/scores/game-2048-scores.js';
import { scoresTexts } from './extras/scores/texts.js';

export * from './viewer.js';
export { Game2048Scores };
export type {
  Game2048RankDetail,
  Game2048ScoresEventMap,
} from './extras/scores/game-2048-scores.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-scores': Game2048Scores;
  }
}

provideTexts(scoresTexts);
register('game-2048-scores', Game2048Scores);
