import { usualColours } from '../../authoring/colours.js';
import { TILES } from '../../authoring/tiles.js';
import type { Block } from './block.js';
import { lines, panel, type Choices } from './controls.js';
import { __, h, sprintf } from './globals.js';

const { ContrastChecker, PanelColorSettings } = wp.blockEditor;

export function colorsPanel(block: Block): object {
  const group = (title: string, names: Choices, ...more: object[]): object => {
    const colorSettings = names.map(([name, label]) => ({
      label,
      value: block.palette[name] ?? block.colors[name],
      onChange: (color?: string) => block.setColor(name, color),
    }));
    return h(PanelColorSettings, { title, colorSettings }, ...more);
  };
  const { background, text } = {
    ...usualColours(block.value('theme')),
    ...block.colors,
    ...block.palette,
  };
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
      ...TILES.map((tile): Choices[number] => [`tile-${tile}`, sprintf(tileName, tile)]),
    ]),
    lines(block, 'palette', __('Palette', 'game-2048-element'), {
      /* translators: Leave the example as it is. */
      help: __(
        'You can also write colors as text, such as board: #345; tile-2: papayawhip',
        'game-2048-element',
      ),
      dir: 'ltr',
    }),
  );
}
