// The calendar's templates.
import { html, nothing, type TemplateResult } from 'lit';
import { startOf } from '../../element/match/calendar.js';
import type { Result } from '../../element/saves/results.js';
import { button } from '../../element/view/button.js';
import { icon, ICONS } from '../../element/view/icons.js';
import type { Appearance } from '../../element/view/model.js';
import { addMonths, monthOf, statusOf, weeksOf, type DayStatus } from './days.js';

export interface Calendar {
  /** The first and the last date that can be chosen. */
  since: string;
  today: string;
  /** The day whose game is on the board. */
  shown: string;
  /** The day that takes the keyboard's focus. Its month is the one that is drawn. */
  focused: string;
  weekStart: number;
  results: Map<string, Result>;
  choose: (date: string) => void;
  goTo: (date: string) => void;
  onKey: (event: KeyboardEvent) => void;
}

/** Each status has a mark, so that colour is not the only way to tell it. */
const STATUSES = {
  begun: { key: 'dayBegun', mark: 'M3 8h0M8 8h0M13 8h0' },
  finished: { key: 'dayFinished', mark: 'M3 8.5l3.5 3.5L13 4.5' },
  won: { key: 'dayWon', mark: 'M8 2l1.8 4 4.2.4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z' },
} as const;

const DOUBLE_LEFT = 'M8 3 3 8l5 5M13 3 8 8l5 5';
const DOUBLE_RIGHT = 'M3 3l5 5-5 5M8 3l5 5-5 5';

function dateFormat(tag: string, options: Intl.DateTimeFormatOptions): (date: string) => string {
  const fixed = { calendar: 'gregory', numberingSystem: 'latn', timeZone: 'UTC' };
  const format = new Intl.DateTimeFormat(tag, { ...options, ...fixed });
  return (date) => format.format(startOf(date));
}

/** A day's status, score and top tile. Version 1.2 kept only that a day was finished. */
export function describeResult(result: Result, { translator, faces }: Appearance): string[] {
  const { text } = translator;
  const status = text(STATUSES[statusOf(result)].key);
  if (result.top < 2) return [status];
  const score = text('scoreSoFar', { score: result.score });
  return [status, score, text('topTile', { tile: faces.name(result.top) })];
}

function monthBar(calendar: Calendar, { translator }: Appearance, tag: string): TemplateResult {
  const { since, today, focused, goTo } = calendar;
  const monthName = dateFormat(tag, { month: 'long', year: 'numeric' });
  function step(part: string, label: string, path: string, months: number): TemplateResult {
    const disabled = monthOf(focused) === monthOf(months < 0 ? since : today);
    const action = (): void => void (disabled || goTo(addMonths(focused, months)));
    return button({ part, label, icon: path, action, disabled });
  }
  const { text } = translator;
  const hasYears = addMonths(since, 12) < today;
  return html`<div class="months">
    ${hasYears ? step('previous-year', text('previousYear'), DOUBLE_LEFT, -12) : nothing}
    ${step('previous-month', text('previousMonth'), ICONS.left, -1)}
    <p id="month" aria-live="polite" .textContent=${monthName(focused)}></p>
    ${step('next-month', text('nextMonth'), ICONS.right, 1)}
    ${hasYears ? step('next-year', text('nextYear'), DOUBLE_RIGHT, 12) : nothing}
  </div>`;
}

function grid(calendar: Calendar, appearance: Appearance, tag: string): TemplateResult {
  const { since, today, shown, focused, results } = calendar;
  const weeks = weeksOf(focused, calendar.weekStart);
  const fullDate = dateFormat(tag, { dateStyle: 'full' });
  const [weekday, initial] = (['long', 'narrow'] as const).map((style) =>
    dateFormat(tag, { weekday: style }),
  );

  const columnHeader = (date: string): TemplateResult =>
    html`<div role="columnheader">
      <span aria-hidden="true" .textContent=${initial(date)}></span>
      <span class="unseen" .textContent=${weekday(date)}></span>
    </div>`;

  function cell(date: string): TemplateResult {
    if (monthOf(date) !== monthOf(focused)) return html`<div role="gridcell"></div>`;
    const result = results.get(date);
    const status = result && statusOf(result);
    const label = [fullDate(date), ...(result ? describeResult(result, appearance) : [])];
    return html`<div role="gridcell" aria-selected=${date === shown}>
      <button
        part="day"
        data-date=${date}
        data-status=${status ?? nothing}
        tabindex=${date === focused ? 0 : -1}
        title=${label.join('\n')}
        aria-label=${label.join('. ')}
        aria-current=${date === today ? 'date' : nothing}
        ?disabled=${date < since || date > today}
        @click=${(): void => calendar.choose(date)}
      >
        <span .textContent=${`${Number(date.slice(8))}`}></span>
        ${status ? icon(STATUSES[status].mark) : nothing}
      </button>
    </div>`;
  }

  return html`<div class="days" role="grid" aria-labelledby="month" @keydown=${calendar.onKey}>
    <div role="row">${weeks[0].map(columnHeader)}</div>
    ${weeks.map((week) => html`<div role="row">${week.map(cell)}</div>`)}
  </div>`;
}

/** Screen readers skip the legend, because each day's label names its status. */
function legend({ translator }: Appearance): TemplateResult {
  const item = (status: DayStatus): TemplateResult =>
    html`<span>
      <i data-status=${status}>${icon(STATUSES[status].mark)}</i>
      <span .textContent=${translator.text(STATUSES[status].key)}></span>
    </span>`;
  return html`<p class="legend" aria-hidden="true">
    ${(['begun', 'finished', 'won'] as const).map(item)}
  </p>`;
}

export const calendarView = (calendar: Calendar, appearance: Appearance, tag: string): unknown => [
  monthBar(calendar, appearance, tag),
  grid(calendar, appearance, tag),
  legend(appearance),
];
