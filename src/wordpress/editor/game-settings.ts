import type { Block } from './block.js';
import { colorsPanel } from './colors.js';
import { limit, line, notice, panel, side, toggle } from './controls.js';
import { __, Fragment, h } from './globals.js';
import { goalControl } from './goal.js';
import { headingControl, languageControl, textsControl, themeControl, tilesPanel } from './look.js';

const { InspectorAdvancedControls, InspectorControls } = wp.blockEditor;

const oneTry = (isOn: boolean): object => ({ restarts: isOn && '0', revives: isOn && '0' });

function dailyControls(block: Block): object {
  const isDaily = block.value('seed') === 'daily';
  const isOneTry = block.value('restarts') === 0 && block.value('revives') === 0;
  const daily = toggle(block, 'seed', __('Daily game', 'game-2048-element'), {
    help: __('All readers get the same tiles, and new ones each day.', 'game-2048-element'),
    checked: isDaily,
    // Left behind, one try a day would become one try for good.
    onChange: (isOn: boolean) =>
      block.set({ seed: isOn && 'daily', ...(isOneTry && !isOn && oneTry(false)) }),
  });
  const tries = toggle(block, 'restarts', __('One try a day', 'game-2048-element'), {
    checked: isOneTry,
    onChange: (isOn: boolean) => block.set(oneTry(isOn)),
  });
  return h(Fragment, null, daily, isDaily && tries);
}

const commonPanel = (block: Block): object =>
  panel(
    __('Game', 'game-2048-element'),
    true,
    headingControl(block),
    dailyControls(block),
    toggle(block, 'share', __('Share button', 'game-2048-element'), {
      help: __('At the end, readers can send their result to a friend.', 'game-2048-element'),
    }),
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
      help: __('Any text gives all readers the same game. Empty is random.', 'game-2048-element'),
    }),
    limit(block, 'restarts', __('Restarts', 'game-2048-element')),
    isForGood &&
      notice(
        'info',
        __(
          'This is no daily game, so a reader who has used up the restarts can never start again.',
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
          'Games with the same rules share a reader\'s progress, unless their names differ. "off" saves nothing.',
          'game-2048-element',
        ),
      }),
    ),
  );
