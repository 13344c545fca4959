// Warnings about choices that work, but are unlikely to be what the author wants.
import { THEME_COLOURS } from '../../src/authoring/colours.js';
import { checkGoal } from '../../src/authoring/goal.js';
import { blank } from '../../src/authoring/presets.js';
import { hasCoupon, isSkinSaveName, newSaveName } from '../../src/authoring/save-name.js';
import { systemClock } from '../../src/element/match/calendar.js';
import type { Choices, Complain, Warning } from './choices.js';
import { contrastWarning } from './contrast.js';
import type { Game } from './game.js';
import { isHex } from './look.js';
import { pictureWarning } from './pictures.js';
import { NO_TABLE } from './table.js';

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
  const words = values.labels.length === 1 ? values.labels[0].split(' ') : [];
  if (words.length > 2) {
    const text = 'All these words are on the first tile, because there are no commas between them.';
    complain('labels', text, { label: 'Add commas', choices: { labels: words.join(', ') } });
  }
  const lastNamed = 2 ** values.labels.length;
  if (lastNamed >= 8 && lastNamed < values.goal && !values.pictures.length) {
    const text = `Your list ends at the tile ${lastNamed}, but the game is won at ${values.goal}. The tiles after your list show numbers.`;
    complain('labels', text, {
      label: `Make the goal ${lastNamed}`,
      choices: { goal: `${lastNamed}` },
    });
  }
  if (values.restarts < Infinity && values.seed !== 'daily') {
    const text = 'Unless the game is daily, a reader who is out of tries can never play again.';
    complain('daily', text, { label: 'Make it daily', choices: { seed: 'daily' } });
  }
  if (values.archive && (values.seed !== 'daily' || !values.since)) {
    const since = values.since ?? systemClock.today(values.timezone);
    const text = 'The archive only appears in a daily game that has a date for puzzle #1.';
    const label = values.since ? 'Make it daily' : 'Start a daily game today';
    complain('archive', text, { label, choices: { seed: 'daily', since } });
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
    complain('theme', 'The theme does not show, because this game has colours of its own.', remedy);
  }
  const unusable = pictureWarning(values.pictures);
  if (unusable) complain('pictures', unusable);
}

function adviseOnSaves({ attributes }: Game, opened: Choices, complain: Complain): void {
  const { storage = '' } = attributes;
  const isRenamed = storage !== opened.storage && (hasCoupon(opened) || opened.seed === 'daily');
  const hasOtherText = ['win', 'lose'].some(
    (name) => (attributes[name] ?? '') !== opened[name].trim(),
  );
  if (isRenamed && hasOtherText) {
    const text =
      'You have changed the text for a win or a loss, so readers will start from an empty board and must win again. If you are only correcting a typo, you can keep their progress.';
    complain('win', text, {
      label: "Keep readers' progress",
      choices: { storage: opened.storage },
    });
  } else if (hasCoupon(attributes) && (!storage || isSkinSaveName(storage))) {
    const text =
      'This game shares its progress with any game on your site that has the same look and rules. A reader who has finished one of those sees this message at once.';
    const label = 'Make it a separate game, which readers start again';
    complain('win', text, { label, choices: { storage: newSaveName() } });
  }
}

/** These addresses may have come in a stranger's link, and their fields are folded away. */
function adviseOnAddresses({ values, table }: Game, opened: Choices, complain: Complain): void {
  if (typeof values.share === 'string') {
    const remedy = { label: 'Link to my page', choices: { share: 'on' } };
    complain('share', `Shared results will link to ${values.share}, not to your page.`, remedy);
  }
  if (table && table === opened.table.trim()) {
    const remedy = { label: 'Leave the table out', choices: NO_TABLE };
    complain('table', `Players' names and scores will be sent to ${table}.`, remedy);
  }
}

/** `opened` has the choices as a link or a reload brought them. */
export function adviceOn(game: Game, opened: Choices): Warning[] {
  const warnings: Warning[] = [];
  const complain: Complain = (name, text, remedy) => warnings.push({ name, text, remedy });
  adviseOnRules(game, complain);
  adviseOnLook(game, complain);
  adviseOnSaves(game, opened, complain);
  adviseOnAddresses(game, opened, complain);
  return warnings;
}
