// The settings that a game and a viewer have in common.
import { tilesUpTo } from '../../engine/rules.js';
import type { Block } from './block.js';
import { line, lines, panel, select, type Choices } from './controls.js';
import { __ } from './globals.js';
import { pictureControls } from './pictures.js';

/** A language's name in that language. Chinese also names its script, because there are two. */
function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag === 'zh' ? 'zh-Hans' : tag)!;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

const LANGUAGES: Choices = game2048Site.languages.map((tag) => [tag, languageName(tag)]);

export const headingControl = (block: Block): object =>
  line(block, 'heading', __('Heading', 'game-2048-element'), { placeholder: '2048' });

export const themeControl = (block: Block): object =>
  select(block, 'theme', __('Theme', 'game-2048-element'), [
    ['light', __('Light', 'game-2048-element')],
    ['dark', __('Dark', 'game-2048-element')],
    ['auto', __("As the reader's device", 'game-2048-element')],
  ]);

export const languageControl = (block: Block): object =>
  select(block, 'lang', __('Language', 'game-2048-element'), [
    ['', __('As the site', 'game-2048-element')],
    ...LANGUAGES,
  ]);

export const textsControl = (block: Block): object =>
  lines(block, 'strings', __('Texts', 'game-2048-element'), {
    /* translators: Leave "win" as it is. */
    help: __('Replaces texts of the game, in JSON: {"win": "Well done!"}', 'game-2048-element'),
    dir: 'ltr',
  });

export const tilesPanel = (block: Block, largestTile: number): object =>
  panel(
    __('Words and pictures on the tiles', 'game-2048-element'),
    false,
    lines(block, 'labels', __('Labels', 'game-2048-element'), {
      help: __(
        'Words or emoji for 2, 4, 8 and so on, with commas between. Put a label that has a comma in quotes.',
        'game-2048-element',
      ),
    }),
    pictureControls(block, tilesUpTo(largestTile)),
    select(block, 'numbers', __('Numbers', 'game-2048-element'), [
      ['plain', __('Plain', 'game-2048-element')],
      ['bold', __('Large and bold', 'game-2048-element')],
    ]),
  );
