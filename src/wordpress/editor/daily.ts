import type { Block } from './block.js';
import { button, line, toggle } from './controls.js';
import { __, Fragment, h } from './globals.js';

const oneTry = (isOn: boolean): object => ({ restarts: isOn && '0', revives: isOn && '0' });

export function dailyControls(block: Block): object {
  const isDaily = block.value('seed') === 'daily';
  const isOneTry = block.value('restarts') === 0 && block.value('revives') === 0;
  const daily = toggle(block, 'seed', __('Daily game', 'game-2048-element'), {
    help: __('All readers get the same tiles, and new ones each day.', 'game-2048-element'),
    checked: isDaily,
    // Left behind, one try a day would become one try for good.
    onChange: (isOn: boolean) =>
      block.set({
        seed: isOn && 'daily',
        timezone: isOn && 'site',
        ...(isOneTry && !isOn && oneTry(false)),
      }),
  });
  const tries = toggle(block, 'restarts', __('One try a day', 'game-2048-element'), {
    checked: isOneTry,
    onChange: (isOn: boolean) => block.set(oneTry(isOn)),
  });
  return h(Fragment, null, daily, isDaily && tries);
}

/** For a daily game, and for one that keeps the puzzle of its post's day. */
export function dayControls(block: Block): object {
  const postDate = (): string | undefined =>
    wp.data.select('core/editor')?.getEditedPostAttribute('date')?.slice(0, 10);
  const onClick = (): void =>
    block.set({ seed: postDate(), timezone: block.text('timezone') ?? 'site' });
  return h(
    Fragment,
    null,
    postDate() &&
      h(
        'p',
        null,
        button({ onClick }, __("Keep the puzzle of this post's date", 'game-2048-element')),
      ),
    line(block, 'timezone', __('Time zone', 'game-2048-element'), {
      /* translators: Leave "site" and the example as they are. */
      help: __(
        'Where the day begins: "site", or a name such as Europe/Paris. Empty is each reader\'s own.',
        'game-2048-element',
      ),
    }),
    line(block, 'since', __('Date of day #1', 'game-2048-element'), { placeholder: 'YYYY-MM-DD' }),
  );
}
