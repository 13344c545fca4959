import { gameValues } from '../../element/view/message.js';
import { only } from '../../element/view/only.js';
import type { Look } from '../../element/view/model.js';
import { toRows } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';

/** The largest tile of each square: black for empty, then as near to the palette as emoji come. */
const SQUARES: [upTo: number, square: string][] = [
  [0, '⬛'],
  [4, '⬜'],
  [16, '🟧'],
  [64, '🟥'],
  [512, '🟨'],
  [1024, '🟩'],
  [2048, '🟦'],
  [Infinity, '🟪'],
];

const squareOf = (value: number): string => SQUARES.find(([upTo]) => value <= upTo)![1];

/** A finished game, as it is to stand in a chat. */
export function resultText(game: Game, isDaily: boolean, link: string, look: Look): string {
  const { text, date } = look.speech;
  const used = (['undosUsed', 'revivesUsed', 'hintsUsed'] as const)
    .filter((name) => game[name])
    .map((name) => text(name, { count: game[name] }));
  const rows = toRows(game.position.cells, game.rules.columns);
  return [
    [look.title, ...(isDaily ? [date(game.seed)] : [])].join(' · '),
    text('finalScore', gameValues(game, look)),
    ...only(used.length, used.join(' · ')),
    ...rows.map((row) => row.map(squareOf).join('')),
    ...only(link, link),
  ].join('\n');
}
