import { Game2048, type Direction, type Game2048Detail } from 'game-2048-element';
import type { Game2048SeekDetail, Game2048Viewer } from 'game-2048-element/full';
import 'game-2048-element/locales/de';
import { Game2048Scores, type Game2048RankDetail } from 'game-2048-element/scores';
import 'game-2048-element/share';
import { bestMove } from 'game-2048-element/solver';

const game = document.querySelector('game-2048')!;
const viewer: Game2048Viewer = document.createElement('game-2048-viewer');

const result = game.load(game.snapshot);
if (!result.ok) game.title = `${result.reason}: ${result.message}`;
const hinted: Promise<Direction | null> = game.hint();
const best: Direction | null = bestMove(game.board, { fours: game.fours });
const hasRestarted: boolean = game.newGame();
const daily: [string, number] = [game.currentSeed, game.streak];

game.hints = true;
game.restarts = '0';
game.labels = 'Egg, Chick';
game.labels = [...game.labels, 'Hen'];
game.strings = { share: 'Tell a friend' };
Game2048.addLanguage('nl', { newGame: 'Nieuw spel', getHint: 'Tip' });

game.addEventListener('statechange', ({ detail }) => detail.cause === 'restore');
game.addEventListener('restart', ({ detail }): Game2048Detail => detail.previous);
game.addEventListener('hint', ({ detail }) => game.move(detail.direction));

viewer.replay = game.replay;
viewer.move += 1;
viewer.move = 'last';
viewer.addEventListener('seek', ({ detail }): Game2048SeekDetail => detail);

game.palette = { ...game.palette, board: 'teal' };
game.timezone = 'Europe/Paris';
game.stats = true;
const played: number | undefined = game.statistics?.played;
if (game.backup) game.load(game.backup);
game.addEventListener('share', (event): string => event.detail.text);
const table: Game2048Scores = document.createElement('game-2048-scores');
table.src = '/tables/weekly';
table.addEventListener('rank', ({ detail }): number => detail.rank / detail.players);
table.addEventListener('rank', ({ detail }): Game2048RankDetail => detail);

// @ts-expect-error: only a refusal has a reason
result.reason;
// @ts-expect-error: read-only
game.snapshot = '';
// @ts-expect-error: a promise
game.move(game.hint());
// @ts-expect-error: not a cause
game.addEventListener('statechange', ({ detail }) => detail.cause === 'click');
// @ts-expect-error: only restart has it
game.addEventListener('undo', ({ detail }) => detail.previous);
// @ts-expect-error: a viewer has no best score
viewer.addEventListener('seek', ({ detail }) => detail.best);
// @ts-expect-error: no such text
Game2048.addLanguage('nl', { newgame: 'Nieuw spel' });
// @ts-expect-error: rows of numbers
bestMove(game.replay);
