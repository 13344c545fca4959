import type { Block } from './block.js';
import { panel, type Choices } from './controls.js';
import { __, h, sprintf } from './globals.js';
import { tilesUpTo } from './goal.js';

const { ContrastChecker, PanelColorSettings } = wp.blockEditor;

/** The element's own, for the contrast check while only one of the two is chosen. */
const DEFAULTS = {
  light: { background: '#faf8ef', text: '#5c5248' },
  dark: { background: '#211e1b', text: '#ddd2c4' },
};

export function colorsPanel(block: Block): object {
  const group = (title: string, names: Choices, ...more: object[]): object => {
    const colorSettings = names.map(([name, label]) => ({
      label,
      value: block.colors[name],
      onChange: (color?: string) => block.setColor(name, color),
    }));
    return h(PanelColorSettings, { title, colorSettings }, ...more);
  };
  const theme = block.value('theme') === 'dark' ? 'dark' : 'light';
  const { background, text } = { ...DEFAULTS[theme], ...block.colors };
  /* translators: %d: A tile, such as 2 or 4. */
  const tileName = __('Tile %d', 'game-2048-element');

  return panel(
    __('Colors', 'game-2048-element'),
    false,
    group(
      __('Around the tiles', 'game-2048-element'),
      [
        ['background', __('Background', 'game-2048-element')],
        ['text', __('Text and buttons', 'game-2048-element')],
        ['board', __('Board', 'game-2048-element')],
        ['cell', __('Empty cells', 'game-2048-element')],
      ],
      h(ContrastChecker, { backgroundColor: background, textColor: text }),
    ),
    group(__('On the tiles', 'game-2048-element'), [
      ['tile-text', __('Numbers and labels', 'game-2048-element')],
      ...tilesUpTo(2048).map((tile): Choices[number] => [`tile-${tile}`, sprintf(tileName, tile)]),
    ]),
  );
}
