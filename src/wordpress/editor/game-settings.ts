import type { Block } from './block.js';
import { colorsPanel } from './colors.js';
import { limit, line, notice, panel, side, toggle } from './controls.js';
import { Coupons } from './coupons.js';
import { dailyControls, dayControls } from './daily.js';
import { __, Fragment, h } from './globals.js';
import { goalControl } from './goal.js';
import { headingControl, languageControl, textsControl, themeControl, tilesPanel } from './look.js';
import { tablePanel } from './scores.js';
import { rulesControl, skinControl } from './presets.js';

const { InspectorAdvancedControls, InspectorControls } = wp.blockEditor;

const commonPanel = (block: Block): object =>
  panel(
    __('Game', 'game-2048-element'),
    true,
    skinControl(block),
    headingControl(block),
    rulesControl(block),
    dailyControls(block),
    toggle(block, 'share', __('Share button', 'game-2048-element'), {
      help: __('At the end, readers can send their result to a friend.', 'game-2048-element'),
    }),
    toggle(block, 'review', __('Review after the game', 'game-2048-element'), {
      help: __(
        'Readers can see where their game went wrong, and try again from there.',
        'game-2048-element',
      ),
    }),
    toggle(block, 'stats', __('Statistics', 'game-2048-element')),
    toggle(block, 'sound', __('Sound', 'game-2048-element')),
    limit(block, 'hints', __('Hints', 'game-2048-element')),
    themeControl(block),
    languageControl(block),
  );

function rulesPanel(block: Block): object {
  const isForGood = block.value('restarts') !== Infinity && block.value('seed') !== 'daily';
  return panel(
    __('Size and rules', 'game-2048-element'),
    false,
    side(block, 'rows', __('Rows', 'game-2048-element')),
    side(block, 'columns', __('Columns', 'game-2048-element')),
    goalControl(block),
    line(block, 'seed', __('Seed', 'game-2048-element'), {
      help: __(
        'Type any text to give all readers the same tiles. Leave it empty for random tiles.',
        'game-2048-element',
      ),
    }),
    dayControls(block),
    limit(block, 'restarts', __('Restarts', 'game-2048-element')),
    isForGood &&
      notice(
        'info',
        __(
          'This is not a daily game, so a reader who has used up the restarts can never start again.',
          'game-2048-element',
        ),
      ),
    limit(block, 'undos', __('Undos', 'game-2048-element')),
    limit(
      block,
      'revives',
      __('Revives', 'game-2048-element'),
      __('A revive takes a lost game back two moves.', 'game-2048-element'),
    ),
  );
}

/** The sidebar, with the common choices first and the rest folded away. */
export const gameSettings = (block: Block): object =>
  h(
    Fragment,
    null,
    h(
      InspectorControls,
      null,
      commonPanel(block),
      tilesPanel(block, block.value('goal')),
      panel(__('Texts for a win and a loss', 'game-2048-element'), false, h(Coupons, { block })),
      tablePanel(block),
      rulesPanel(block),
      colorsPanel(block),
    ),
    h(
      InspectorAdvancedControls,
      null,
      textsControl(block),
      line(block, 'storage', __('Save name', 'game-2048-element'), {
        /* translators: Leave "off" as it is. */
        help: __(
          'Games with the same rules and seed share one saved game in the browser. Give this game a name to keep it apart, or write "off" to save nothing.',
          'game-2048-element',
        ),
      }),
    ),
  );
