import { RIGHT_TO_LEFT_LETTER } from '../../element/language/translator.js';
import type { Match } from '../../element/match/match.js';
import { dayLine, streakLine } from '../../element/view/daily.js';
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

/** The text that Share writes for a finished game. `added` is what other plugins say about it. */
export function resultText(
  match: Match,
  since: string | null,
  appearance: Appearance,
  added: (string | undefined)[],
): string {
  const { game } = match;
  const { translator, faces, title } = appearance;
  const { text } = translator;
  const values = gameValues(game, appearance);
  const used = (['undosUsed', 'revivesUsed', 'hintsUsed'] as const)
    .filter((name) => game[name])
    .map((name) => text(name, { count: game[name] }));
  const words = [
    [title, dayLine(match, since, translator)],
    [
      text(game.position.wonAt ? 'goalMade' : 'goalMissed', values),
      text('topTile', { tile: faces.name(Math.max(...game.position.cells)) }),
    ],
    [text(match.isOver ? 'finalScore' : 'scoreSoFar', values), streakLine(match, translator)],
    [...added, ...used],
  ]
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean);
  // Squares have no direction, and would take that of the words before them.
  const mark = RIGHT_TO_LEFT_LETTER.test(words.join()) ? '\u200e' : '';
  const rows = toRows(game.position.cells, game.rules.columns);
  return [...words, ...rows.map((row) => mark + row.map(squareOf).join('') + mark)].join('\n');
}
