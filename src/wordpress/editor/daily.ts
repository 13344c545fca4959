import { systemClock } from '../../element/match/calendar.js';
import type { Block } from './block.js';
import { button, line, toggle } from './controls.js';
import { __, Fragment, h } from './globals.js';

export const siteToday = (): string => systemClock.today(game2048Site.timezone);

const oneTry = (isOn: boolean): object => ({ restarts: isOn && '0', revives: isOn && '0' });

export function dailyControls(block: Block): object {
  const isDaily = block.value('seed') === 'daily';
  const isOneTry = block.value('restarts') === 0 && block.value('revives') === 0;
  const daily = toggle(block, 'seed', __('Daily game', 'game-2048-element'), {
    help: __('All readers get the same tiles, and new ones each day.', 'game-2048-element'),
    checked: isDaily,
    // Without a new game each day, one try a day would mean one try ever, so that goes too.
    onChange: (isOn: boolean) =>
      block.set({
        seed: isOn && 'daily',
        timezone: isOn && 'site',
        ...(isOneTry && !isOn && oneTry(false)),
        ...(!isOn && { archive: false }),
      }),
  });
  const tries = toggle(block, 'restarts', __('One try a day', 'game-2048-element'), {
    checked: isOneTry,
    onChange: (isOn: boolean) => block.set(oneTry(isOn)),
  });
  const archive = toggle(block, 'archive', __('Archive of past days', 'game-2048-element'), {
    help: __(
      'Readers can open a calendar and play the days that they missed. It begins at "Date of day #1", under Size and rules.',
      'game-2048-element',
    ),
    onChange: (isOn: boolean) =>
      block.set({ archive: isOn, ...(isOn && !block.text('since') && { since: siteToday() }) }),
  });
  return h(Fragment, null, daily, isDaily && tries, isDaily && archive);
}

/** The controls for a daily game's calendar, and for a post that keeps one day's puzzle. */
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
        'A new day begins at midnight in this zone. Write "site" for the zone of this site, or a name such as Europe/Paris. If it is empty, the day follows the clock of each reader, unless the game has a score table.',
        'game-2048-element',
      ),
    }),
    line(block, 'since', __('Date of day #1', 'game-2048-element'), {
      help: __(
        'Daily games are numbered from this date, and the archive begins there.',
        'game-2048-element',
      ),
      placeholder: 'YYYY-MM-DD',
    }),
  );
}
