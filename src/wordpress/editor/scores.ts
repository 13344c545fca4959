import type { Block } from './block.js';
import { line, lines, notice, panel, select } from './controls.js';
import { __, Fragment, h } from './globals.js';
import { headingControl, languageControl, themeControl } from './look.js';

const { InspectorControls } = wp.blockEditor;

const contestControls = (block: Block): object =>
  h(
    Fragment,
    null,
    select(block, 'players', __('Who can add a score', 'game-2048-element'), [
      ['', __('Everyone', 'game-2048-element')],
      ['signed-in', __('Signed-in users', 'game-2048-element')],
    ]),
    line(block, 'opens', __('First day', 'game-2048-element'), { placeholder: 'YYYY-MM-DD' }),
    line(block, 'closes', __('Last day', 'game-2048-element'), { placeholder: 'YYYY-MM-DD' }),
    notice(
      'info',
      __(
        'Other rules or players, another seed, period or skin start a new table. All rows stay under Tools, 2048 scores.',
        'game-2048-element',
      ),
    ),
  );

/** In the game's sidebar. */
export const tablePanel = (block: Block): object =>
  panel(
    __('Score table', 'game-2048-element'),
    false,
    select(block, 'scores', __('Period', 'game-2048-element'), [
      ['', __('No table', 'game-2048-element')],
      ['day', __('Each day', 'game-2048-element')],
      ['week', __('Each week', 'game-2048-element')],
      ['month', __('Each month', 'game-2048-element')],
      ['all', __('All time', 'game-2048-element')],
    ]),
    block.value('scores') && contestControls(block),
  );

export const tableNotice = (block: Block): object | null =>
  block.value('scores')
    ? notice('info', __('Readers see a score table under this game.', 'game-2048-element'))
    : null;

const tableControl = (block: Block): object =>
  select(
    block,
    'table',
    __('Table', 'game-2048-element'),
    [['', __('Choose a table', 'game-2048-element')], ...game2048Site.tables],
    __('A table is listed here once the post with its game is saved.', 'game-2048-element'),
  );

/** The block that shows a table elsewhere. It has no preview, which would ask the server at each key. */
export const scoresBlock = (block: Block): object[] => [
  h(
    InspectorControls,
    null,
    panel(
      __('Look', 'game-2048-element'),
      true,
      headingControl(block),
      themeControl(block),
      languageControl(block),
      lines(block, 'palette', __('Palette', 'game-2048-element'), { dir: 'ltr' }),
    ),
  ),
  h('div', { style: { padding: 16, border: '1px solid' } }, tableControl(block)),
];
