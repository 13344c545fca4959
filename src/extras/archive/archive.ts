import { find } from '../../element/dom/find.js';
import { warn } from '../../element/dom/warn.js';
import { addDays } from '../../element/match/calendar.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import { backupLink } from '../backup/backups.js';
import panelStyles from '../panel.css';
import { closeButton, closePanel } from '../panel.js';
import styles from './archive.css';
import { calendarView, describeResult, type Calendar } from './calendar.js';
import { addMonths, bestResults, columnOf } from './days.js';
import { localeOf, weekStartOf } from './locale.js';

const ARCHIVE_ICON = 'M1.5 2.5h13v3h-13zM2.5 5.5v8h11v-8M6.5 8.5h3';

/** Where a key leads from a date, as in the date picker of the ARIA Authoring Practices. */
function dateAfterKey(
  { key, shiftKey }: KeyboardEvent,
  date: string,
  column: number,
  isRightToLeft: boolean,
): string | undefined {
  const forward = isRightToLeft ? -1 : 1;
  const months = { PageUp: -1, PageDown: 1 }[key];
  if (months) return addMonths(date, shiftKey ? 12 * months : months);
  const days = {
    ArrowLeft: -forward,
    ArrowRight: forward,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -column,
    End: 6 - column,
  }[key];
  return days === undefined ? undefined : addDays(date, days);
}

/** The calendar of a daily game's past days. It reads nothing until it is opened. */
export class Archive implements Plugin {
  static readonly order = 30;

  readonly #context: PluginContext;
  #focused = '';
  #hasWarned = false;
  #hasStyles = false;

  constructor(context: PluginContext) {
    this.#context = context;
  }

  content(appearance: Appearance): PluginContent {
    const { match, controls } = this.#context;
    const { archive, since } = this.#context.options();
    const hasDays = !!since && match.isDaily;
    if (!archive || !hasDays) closePanel(controls, 'archive');
    const message = !controls.panel && match.isSpent ? this.#pastResult(appearance) : undefined;
    if (!archive) return { message };
    if (!hasDays) {
      if (!this.#hasWarned) warn('The attribute "archive" needs seed="daily" and "since".');
      this.#hasWarned = true;
      return { message };
    }
    const { text } = appearance.translator;
    const isOpen = controls.panel === 'archive';
    const isPastDay = match.isFromArchive;
    const opener = { part: 'archive', label: text('archive'), action: this.#toggle };
    const restart = {
      part: 'restart',
      label: text('newGame'),
      action: (): void => void match.newGame({ sameDay: true }),
    };
    return {
      button: { ...opener, icon: ARCHIVE_ICON, expanded: isOpen },
      // On a past day, Today's game has taken the place of the game's own New game button.
      endButton: isPastDay && match.canRestart && match.status === 'lost' ? restart : opener,
      note: isPastDay && !match.saveFailed && !match.isSpent ? text('pastDay') : undefined,
      message: isOpen ? this.#panel(appearance) : message,
    };
  }

  readonly #toggle = (): void => {
    const { match, controls } = this.#context;
    if (controls.panel === 'archive') return controls.show(null);
    this.#addStyles();
    controls.show('archive');
    void this.#goTo(match.date!, true);
  };

  /** The styles are added at first use, because most visits never open the calendar. */
  #addStyles(): void {
    if (!this.#hasStyles) for (const css of [panelStyles, styles]) this.#context.addStyles(css);
    this.#hasStyles = true;
  }

  /** The first and the last day that can be chosen. Today always can, even before `since`. */
  get #range(): [since: string, today: string] {
    const { today } = this.#context.match;
    return [[this.#context.options().since!, today].sort()[0], today];
  }

  async #goTo(date: string, takesFocus: boolean): Promise<void> {
    const { host } = this.#context;
    this.#focused = date;
    host.requestUpdate();
    await host.updateComplete;
    // A click leaves the focus on the panel itself, where the arrow keys would do nothing.
    if (takesFocus || find(host, '.message:focus')) {
      find(host, '.days [tabindex="0"]')?.focus({ preventScroll: true });
    }
  }

  #choose(date: string): void {
    const { match, controls } = this.#context;
    controls.show(null);
    if (date !== match.date || (match.isOutdated && !match.isFromArchive)) match.openDay(date);
    if (match.isFromArchive) this.#context.announce('pastDay');
    // Without this, the focus would go back to the Archive button and not to the day's game.
    void this.#context.host.updateComplete.then(() =>
      this.#context.host.focus({ preventScroll: true }),
    );
  }

  #panel(appearance: Appearance): Message {
    const { match } = this.#context;
    const { translator } = appearance;
    const [since, today] = this.#range;
    const weekStart = weekStartOf(translator.pageTag, navigator.language);
    const calendar: Calendar = {
      since,
      today,
      shown: match.date!,
      focused: [since, this.#focused, today].sort()[1],
      weekStart,
      results: bestResults(match),
      choose: (date) => this.#choose(date),
      goTo: (date) => void this.#goTo(date, false),
      onKey: (event) => {
        const from = (event.target as HTMLElement).dataset.date;
        if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
        const date = dateAfterKey(event, from, columnOf(from, weekStart), translator.isRightToLeft);
        if (!date) return;
        event.preventDefault();
        event.stopPropagation();
        void this.#goTo(date, true);
      },
    };
    return {
      kind: 'archive',
      coversCard: true,
      heading: translator.text('archive'),
      corner: closeButton(translator, this.#toggle),
      lead: calendarView(calendar, appearance, localeOf(translator.tag).toString()),
      lines: [],
      content: backupLink(this.#context, translator),
      choices: [],
    };
  }

  /** Stands in for the end message of a one-try day whose save is gone. */
  #pastResult(appearance: Appearance): Message {
    const { match, controls } = this.#context;
    const { text } = appearance.translator;
    this.#addStyles();
    const [heading, ...lines] = describeResult(bestResults(match).get(match.date!)!, appearance);
    const today = { part: 'today', label: text('today'), action: controls.newGame };
    return { kind: 'past-result', heading, lines, choices: [match.isOutdated && today] };
  }
}
