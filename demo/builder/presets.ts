// The buttons that choose a look or a set of rules, and the notes that say what a choice has kept.
import { lookInUse, LOOKS } from '../../src/authoring/looks.js';
import { namesIn } from '../../src/authoring/presets.js';
import { rulePresets, rulesInUse } from '../../src/authoring/rule-presets.js';
import { TILES } from '../../src/authoring/tiles.js';
import { systemClock } from '../../src/element/match/calendar.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import type { GameOptions } from '../../src/element/options/readers.js';
import { byId, element } from '../element.js';
import { DEFAULTS, type Choices } from './choices.js';
import { LOOK_CHOICES, type Draft } from './draft.js';
import { describeGame } from './game.js';
import { ownTimezone } from './locale.js';
import { messageNode, type Action } from './messages.js';
import { preview } from './preview.js';

/** Changes the draft in a way that the browser's Back button undoes. */
export type Change = (change: (draft: Draft) => void) => Draft;

const LARGE_BOARD = '2 0 0 2/4 8 0 0/8 32 16 4/512 128 64 32';
const SMALL_BOARD = '2 0 4/16 32 8/512 128 64';

const RULES = rulePresets(ownTimezone(), systemClock.today());
const RULE_CHOICES = RULES.map(({ attributes }) => attributes);

/** What the notes call each choice. */
const WORDS: Record<string, string> = {
  ...Object.fromEntries([...COLOUR_NAMES, 'palette'].map((name) => [name, 'colours'])),
  heading: 'title',
  labels: 'words',
  strings: 'texts',
  numbers: 'style of numbers',
  rows: 'board size',
  columns: 'board size',
  fours: 'chance of a 4',
  restarts: 'number of tries',
  revives: 'number of second chances',
  undos: 'number of undos',
  share: 'Share button',
  stats: 'statistics',
  timezone: 'time zone',
  since: 'date of puzzle #1',
};

function keptNote(kept: string[], { seed }: Choices, action: Action): HTMLElement[] {
  const wordFor = (name: string): string =>
    name === 'seed' && seed === 'daily' ? 'daily game' : (WORDS[name] ?? name);
  const list = new Intl.ListFormat('en-GB').format(new Set(kept.map(wordFor)));
  return kept.length ? [messageNode(`We kept your ${list}.`, action)] : [];
}

function languageNote({ lang }: Choices, { choices }: Draft, change: Change): HTMLElement[] {
  if (!lang || lang === choices.lang) return [];
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(new Intl.Locale(lang).language);
  const run = (): unknown => change((draft) => draft.edit({ lang }));
  return [messageNode(`This look is in ${name}.`, { label: `Use ${name} for the buttons`, run })];
}

function chooseLook(look: Choices, change: Change): void {
  const draft = change((each) => each.chooseLook(look));
  const kept = Object.entries(draft.ownLook).filter(([name, text]) => text && text !== look[name]);
  const run = (): unknown => change((each) => each.chooseWholeLook(look));
  const names = kept.map(([name]) => name);
  byId('look-notes').replaceChildren(
    ...keptNote(names, draft.choices, { label: 'Use the whole look instead', run }),
    ...(draft.ownLook.labels ? [] : languageNote(look, draft, change)),
  );
}

function chooseRules(preset: Choices, change: Change): void {
  const { choices } = change((draft) => draft.chooseRules(preset, RULE_CHOICES));
  const kept = namesIn(RULE_CHOICES).filter((name) => choices[name] !== (preset[name] ?? ''));
  const run = (): unknown => change((draft) => draft.chooseOnlyRules(preset, RULE_CHOICES));
  byId('rules-notes').replaceChildren(
    ...keptNote(kept, choices, { label: 'Use only these rules instead', run }),
  );
}

/** A longer word would be broken into pieces on a thumbnail's tile. */
const MAX_LETTERS = 3;

/** Words and pictures are only recognisable on the larger tiles of a small board. */
function thumbnailBoard({ labels, pictures }: GameOptions): string {
  if (!labels.length) return LARGE_BOARD;
  const fitting = TILES.filter(
    (_, index) => pictures.length || labels[index].length <= MAX_LETTERS,
  );
  let count = 0;
  return SMALL_BOARD.replace(/[1-9]\d*/g, (tile) =>
    fitting.includes(Number(tile)) ? tile : `${fitting[count++ % fitting.length]}`,
  );
}

function thumbnail(look: Choices): HTMLElement {
  const viewer = element('game-2048-viewer', { inert: true });
  const game = describeGame({ ...DEFAULTS, ...look });
  preview(viewer, game, { start: thumbnailBoard(game.values) });
  return viewer;
}

export function offerPresets(change: Change): void {
  LOOKS.forEach(({ name, about }, index) => {
    const look = LOOK_CHOICES[index];
    const onclick = (): void => chooseLook(look, change);
    byId('skins').append(
      element('button', { type: 'button', title: about, onclick }, thumbnail(look), name),
    );
  });
  for (const { name, about, attributes } of RULES) {
    const onclick = (): void => chooseRules(attributes, change);
    const content = [element('b', {}, name), ' ', element('small', {}, about)];
    byId('rules').append(element('button', { type: 'button', onclick }, ...content));
  }
}

function markButtons(id: string, presets: Choices[], inUse?: Choices): void {
  [...byId(id).children].forEach((button, index) => {
    button.setAttribute('aria-pressed', `${presets[index] === inUse}`);
  });
}

export function markPresets(choices: Choices): void {
  markButtons('skins', LOOK_CHOICES, lookInUse(LOOK_CHOICES, choices));
  const rules = rulesInUse(RULE_CHOICES, choices);
  // "Free play" would be the wrong name for a daily game, or for one with limited tries.
  const isMisnamed = !rules?.seed && (choices.seed === 'daily' || !!choices.restarts);
  markButtons('rules', RULE_CHOICES, isMisnamed ? undefined : rules);
}
