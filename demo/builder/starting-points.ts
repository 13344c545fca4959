import type { Skin } from '../../src/authoring/skins.js';
import { changesFor, startingPoints } from '../../src/authoring/starting-points.js';
import { systemClock } from '../../src/element/match/calendar.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { element } from '../element.js';
import { blank, DEFAULTS, type Choices } from './choices.js';
import { describeGame } from './game.js';
import { preview } from './preview.js';

const LARGE_BOARD = '2 0 0 2/4 8 0 0/8 32 16 4/512 128 64 32';
const SMALL_BOARD = '2 0 4/16 32 8/512 128 64';

export const ownTimezone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const lookOf = ({ palette, font = '' }: Skin): Choices => ({
  ...blank(COLOUR_NAMES),
  ...palette,
  font,
});

export const choicesOf = (point: Skin): Choices => ({
  ...DEFAULTS,
  ...point.attributes,
  ...lookOf(point),
});

function thumbnail(point: Skin): HTMLElement {
  const viewer = element('game-2048-viewer', { inert: true });
  // Faces need the room of a small board to be seen.
  const start = point.attributes.labels || point.attributes.rows ? SMALL_BOARD : LARGE_BOARD;
  preview(viewer, describeGame(choicesOf(point)), { start });
  return viewer;
}

/** A skin with a language of its own changes the buttons too. */
function languageNote({ attributes: { lang } }: Skin): HTMLElement | string {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return lang ? element('small', {}, ` in ${names.of(new Intl.Locale(lang).language)}`) : '';
}

/** A button for each starting point. Gives the function that marks the one in use. */
export function offerStartingPoints(
  container: HTMLElement,
  choose: (changes: Choices) => void,
): (choices: Choices) => void {
  const points = startingPoints(ownTimezone(), systemClock.today());
  let current = DEFAULTS;
  const changesOf = (point: Skin): Choices => ({
    ...changesFor(point, points, current),
    ...lookOf(point),
  });
  const buttons = points.map((point) => {
    const button = element(
      'button',
      { type: 'button', title: point.about },
      thumbnail(point),
      point.name,
      languageNote(point),
    );
    button.addEventListener('click', () => choose(changesOf(point)));
    return button;
  });
  container.append(...buttons);

  return (choices) => {
    current = choices;
    points.forEach((point, index) => {
      const isInUse = Object.entries(changesOf(point)).every(
        ([name, text]) => choices[name] === text,
      );
      buttons[index].setAttribute('aria-pressed', `${isInUse}`);
    });
  };
}
