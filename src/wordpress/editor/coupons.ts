import { SaveNames } from '../../authoring/save-name.js';
import type { Block } from './block.js';
import { lines } from './controls.js';
import { __, Fragment, h } from './globals.js';

/** The fields for `win` and `lose`. Editing one also gives the game a save of its own. */
export function Coupons({ block }: { block: Block }): object {
  const saveNames = wp.element.useMemo(() => new SaveNames(), []);
  const field = (name: 'win' | 'lose', label: string, help: string): object =>
    lines(block, name, label, {
      help,
      onChange: (text: string) =>
        block.set({ [name]: text, storage: saveNames.afterEdit(block.texts(), { [name]: text }) }),
    });
  return h(
    Fragment,
    null,
    field(
      'win',
      __('After a win', 'game-2048-element'),
      __(
        "For example, a coupon code. It is not in excerpts or link previews, but a reader who looks at the page's source can find it.",
        'game-2048-element',
      ),
    ),
    field(
      'lose',
      __('After a loss', 'game-2048-element'),
      __(
        'When you change the text for a win or a loss, readers start a fresh game, so that an earlier win does not reveal the new text. A daily game, and a game with a save name that you typed, go on as they were.',
        'game-2048-element',
      ),
    ),
  );
}
