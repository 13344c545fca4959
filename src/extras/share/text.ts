import { RIGHT_TO_LEFT_LETTER } from '../../element/language/translator.js';
import type { Match } from '../../element/match/match.js';
import { gameValues } from '../../element/view/message.js';
import type { Appearance } from '../../element/view/model.js';
import { toRows } from '../../engine/board.js';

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
export function resultText(match: Match, appearance: Appearance): string {
  const { game } = match;
  const { text, date } = appearance.translator;
  const used = (['undosUsed', 'revivesUsed', 'hintsUsed'] as const)
    .filter((name) => game[name])
    .map((name) => text(name, { count: game[name] }));
  const words = [
    [appearance.title, ...(match.current.isDaily ? [date(game.seed)] : [])].join(' · '),
    text(match.isOver ? 'finalScore' : 'scoreSoFar', gameValues(game, appearance)),
    used.join(' · '),
  ].filter(Boolean);
  // Squares have no direction, and would take that of the words before them.
  const mark = RIGHT_TO_LEFT_LETTER.test(words.join()) ? '\u200e' : '';
  const rows = toRows(game.position.cells, game.rules.columns);
  return [...words, ...rows.map((row) => mark + row.map(squareOf).join('') + mark)].join('\n');
}
