// What the review says under the board: once as a template, and once for a screen reader.
import { html, nothing, type TemplateResult } from 'lit';
import { describeMove } from '../../element/view/effects/announcements.js';
import { icon } from '../../element/view/icons.js';
import type { Direction } from '../../engine/board.js';
import { roughPercent } from './graph.js';
import type { ReviewModel } from './model.js';
import { percentOf, type Moment } from './moments.js';
import type { Practice } from './practice.js';

type Tone = 'good' | 'bad' | 'plain';

/** These have shafts, so that a move is not taken for the buttons that step through the game. */
export const ARROW_ICONS: Record<Direction, string> = {
  up: 'M8 13V3M4 7l4-4 4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  left: 'M13 8H3M7 4 3 8l4 4',
};

interface ChanceRow {
  direction: Direction;
  tone: Tone;
  label: string;
  chance: number;
  figure: string;
}

/** The round arrow that stands for one move, both on the board's edge and beside its chance. */
export const arrow = (direction: Direction, tone: Tone): TemplateResult =>
  html`<i class="arrow ${direction} ${tone}">${icon(ARROW_ICONS[direction])}</i>`;

function chancesOf(
  { kind, played, comparison }: Moment,
  { translator: { text } }: ReviewModel,
): { caption: string; rows: ChanceRow[] } | undefined {
  if (!comparison) return undefined;
  const { other, chance, otherChance, movesAhead, isExact } = comparison;
  const row = (
    key: 'youPlayed' | 'wasBetter' | 'nextBest',
    direction: Direction,
    tone: Tone,
    value: number,
  ): ChanceRow => ({
    direction,
    tone,
    label: text(key, { direction: text(direction) }),
    chance: value,
    figure: text('percent', { percent: percentOf(value) }),
  });
  return {
    caption: text(isExact ? 'bestChance' : 'roughChance', { count: movesAhead }),
    rows:
      kind === 'mistake'
        ? [row('youPlayed', played, 'bad', chance), row('wasBetter', other, 'good', otherChance)]
        : [row('youPlayed', played, 'good', chance), row('nextBest', other, 'plain', otherChance)],
  };
}

function practiceLine(
  { movesLeft, isLost }: Practice,
  { translator: { text } }: ReviewModel,
): string {
  if (isLost) return text('practiceLost');
  return movesLeft ? text('practiceGoal', { count: movesLeft }) : text('practiceDone');
}

/** The sentences about the board that is shown. The first one stands out. */
function linesOf(model: ReviewModel): string[] {
  const { practice, moment, summary, cursor, curve, translator } = model;
  if (practice) return [practiceLine(practice, model)];
  if (!summary) return [translator.text('reviewing')];
  if (moment) return moment.comment ? [moment.comment] : [];
  const danger = curve.at(cursor.move);
  if (danger === undefined || cursor.move === cursor.length) return summary;
  const percent = roughPercent(danger);
  return [translator.text('dangerHere', { percent }), translator.text('dangerMeans')];
}

const chanceRow = ({ direction, tone, label, chance, figure }: ChanceRow): TemplateResult => html`
  <p class="chance ${tone}">
    ${arrow(direction, tone)}
    <span .textContent=${label}></span>
    <i class="bar" .style=${`--_share:${100 * chance}%`}></i>
    <b .textContent=${figure}></b>
  </p>
`;

export function comment(model: ReviewModel): TemplateResult {
  const { practice, moment, summary, curve, translator } = model;
  const chances = !practice && moment && chancesOf(moment, model);
  const progress = html`<div
    class="bar"
    role="progressbar"
    aria-label=${translator.text('reviewing')}
    aria-valuenow=${Math.floor(100 * curve.progress)}
    .style=${`--_share:${100 * curve.progress}%`}
  ></div>`;
  // It takes focus so that a keyboard can scroll it, where a long text meets a small box.
  return html`<div class="comment" role="note" tabindex="0">
    ${linesOf(model).map((line) => html`<p class="sentence" dir="auto" .textContent=${line}></p>`)}
    ${summary || practice ? nothing : progress}
    ${
      chances
        ? html`<div class="chances">
            <p class="measure" dir="auto" .textContent=${chances.caption}></p>
            ${chances.rows.map(chanceRow)}
          </div>`
        : nothing
    }
  </div>`;
}

function describePractice(practice: Practice, model: ReviewModel): string[] {
  const { game, direction, trace } = practice;
  const { text } = model.translator;
  const line = practiceLine(practice, model);
  if (!direction) return [`${text('practiceTitle')}.`, line];
  if (!trace) return [`${text(direction)}.`, text('blocked')];
  return [...describeMove(game, direction, trace, model), line];
}

/** The text of the live region. It is empty while nothing has happened that the reader asked for. */
export function announcementOf(model: ReviewModel, isAttended: boolean): string {
  const { practice, moment, accuracy, summary, cursor, translator, announcement } = model;
  const { text } = translator;
  if (practice) return describePractice(practice, model).join(' ');
  if (!isAttended || (model.isPlaying && !announcement)) return '';
  if (moment) {
    const chances = chancesOf(moment, model);
    const rows = chances?.rows.map(({ label, figure }) => `${label}, ${figure}.`) ?? [];
    const place = text('beforeMove', { move: moment.move });
    return [`${moment.title}. ${place}.`, moment.comment, chances && `${chances.caption}.`, ...rows]
      .filter(Boolean)
      .join(' ');
  }
  const lines = linesOf(model);
  if (lines === summary)
    return [`${text('accuracyLine', { percent: accuracy! })}.`, ...lines].join(' ');
  return summary || cursor.move < cursor.length ? `${announcement} ${lines[0]}` : lines[0];
}
