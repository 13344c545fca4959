import { gameValues } from '../../element/view/message.js';
import type { Appearance } from '../../element/view/model.js';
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
export function resultText(
  game: Game,
  isDaily: boolean,
  link: string,
  appearance: Appearance,
): string {
  const { text, date } = appearance.translator;
  const used = (['undosUsed', 'revivesUsed', 'hintsUsed'] as const)
    .filter((name) => game[name])
    .map((name) => text(name, { count: game[name] }));
  const rows = toRows(game.position.cells, game.rules.columns);
  return [
    [appearance.title, ...(isDaily ? [date(game.seed)] : [])].join(' · '),
    text('finalScore', gameValues(game, appearance)),
    used.join(' · '),
    ...rows.map((row) => row.map(squareOf).join('')),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
