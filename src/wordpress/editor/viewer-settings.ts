import type { Block } from './block.js';
import { colorsPanel } from './colors.js';
import { line, lines, notice, panel, toggle } from './controls.js';
import { __, Fragment, h } from './globals.js';
import { headingControl, languageControl, textsControl, themeControl, tilesPanel } from './look.js';
import { skinControl } from './presets.js';

const { InspectorAdvancedControls, InspectorControls } = wp.blockEditor;

const playbackControls = (block: Block): object =>
  h(
    Fragment,
    null,
    line(block, 'move', __('First move shown', 'game-2048-element'), {
      /* translators: Leave "last" as it is. */
      help: __('A number, or "last" for the end.', 'game-2048-element'),
      placeholder: '0',
    }),
    toggle(block, 'autoplay', __('Play by itself', 'game-2048-element')),
    toggle(block, 'review', __('Review', 'game-2048-element'), {
      help: __("Shows the game's mistakes, and the better moves.", 'game-2048-element'),
    }),
  );

const diagramControl = (block: Block): object =>
  line(block, 'start', __('Diagram', 'game-2048-element'), {
    help: __(
      'To show one board instead of a game, write it row by row: 2 2 0/0 0 0/0 0 4',
      'game-2048-element',
    ),
    dir: 'ltr',
  });

const commonPanel = (block: Block): object =>
  panel(
    __('Viewer', 'game-2048-element'),
    true,
    lines(block, 'replay', __('Replay', 'game-2048-element'), {
      help: __(
        'Paste the link from the Share button of a random game, or a replay.',
        'game-2048-element',
      ),
      dir: 'ltr',
    }),
    block.value('replay') ? playbackControls(block) : diagramControl(block),
    skinControl(block),
    headingControl(block),
    themeControl(block),
    languageControl(block),
  );

export const viewerSettings = (block: Block): object =>
  h(
    Fragment,
    null,
    h(InspectorControls, null, commonPanel(block), tilesPanel(block, 2048), colorsPanel(block)),
    h(InspectorAdvancedControls, null, textsControl(block)),
  );

export function viewerNotice(block: Block): object | null {
  if (block.value('replay') || block.value('start')) return null;
  return notice(
    'info',
    __("Enter a replay or a diagram in this block's settings.", 'game-2048-element'),
  );
}
