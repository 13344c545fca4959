// What works, but is unlikely to be what the author wants.
import { THEME_COLOURS } from '../../src/authoring/colours.js';
import { checkGoal } from '../../src/authoring/goal.js';
import { blank, type Complain } from './choices.js';
import { contrastWarning } from './contrast.js';
import type { Game } from './game.js';
import { isHex } from './look.js';
import { pictureWarning } from './pictures.js';

function adviseOnRules({ values }: Game, complain: Complain): void {
  const unfair = checkGoal(values);
  if (unfair) {
    const { goal, rows, columns } = values;
    const board = `a ${rows} × ${columns} board`;
    const text =
      goal > unfair.limit
        ? `Nobody can win: ${board} cannot make ${goal}, only ${unfair.limit} at the very most.`
        : `Few players will ever make ${goal} on ${board}.`;
    const choices = { goal: `${unfair.fair}` };
    complain('goal', text, { label: `Make the goal ${unfair.fair}`, choices });
  }
  if (values.restarts < Infinity && values.seed !== 'daily') {
    const text = 'Without the daily game, a reader who is out of tries can never play again.';
    complain('daily', text, { label: 'Make it daily', choices: { seed: 'daily' } });
  }
}

function adviseOnLook({ values, palette, attributes }: Game, complain: Complain): void {
  const faint =
    Object.values(palette).every((colour) => isHex(colour)) &&
    contrastWarning(palette, values.theme);
  if (faint) complain('colours', faint);
  const isDarkAlready = values.theme === 'dark' && /^#[0-3]/.test(palette.background);
  if (attributes.theme && palette.background && !isDarkAlready) {
    const remedy = { label: "Use the theme's colours", choices: blank(THEME_COLOURS) };
    complain('theme', "The colours that are chosen come before the theme's.", remedy);
  }
  const unusable = pictureWarning(values.pictures);
  if (unusable) complain('pictures', unusable);
}

export function advise(game: Game, complain: Complain): void {
  adviseOnRules(game, complain);
  adviseOnLook(game, complain);
  // These may have come in a stranger's link, and their fields are folded away.
  const { share } = game.values;
  if (typeof share === 'string') {
    const remedy = { label: 'Link to my page', choices: { share: 'on' } };
    complain('share', `Shared results will link to ${share}, not to your page.`, remedy);
  }
  if (game.table) {
    const remedy = { label: 'Leave the table out', choices: { table: '' } };
    const text = `Players' names and scores will go to ${game.table}. That table needs the same rules as this game.`;
    complain('table', text, remedy);
  }
}
