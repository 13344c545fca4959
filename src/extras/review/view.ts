import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { board } from '../../element/view/board.js';
import { button, buttons } from '../../element/view/button.js';
import { frame } from '../../element/view/frame.js';
import type { Buttons } from '../../element/view/model.js';
import { isJammed } from '../../engine/board.js';
import { closeButton } from '../panel.js';
import { arrow, ARROW_ICONS, comment } from './comment.js';
import { timeline } from './graph.js';
import type { ReviewModel } from './model.js';

function namesOf({ practice, moment, cursor, options, translator }: ReviewModel): {
  title: string;
  caption: string;
} {
  const { text } = translator;
  if (practice) return { title: text('practiceTitle'), caption: text('practiceNote') };
  if (moment) return { title: moment.title, caption: text('beforeMove', { move: moment.move }) };
  return {
    title: options.heading ?? text('review'),
    caption: text('moveOf', { move: cursor.move, moves: cursor.length }),
  };
}

function figure({ practice, accuracy, translator: { text, number } }: ReviewModel): TemplateResult {
  const [label, value] = practice
    ? [text('score'), number(practice.game.position.score)]
    : [text('accuracy'), accuracy === undefined ? '…' : text('percent', { percent: accuracy })];
  return html`<p class="figure" part=${practice ? 'score' : nothing}>
    <span .textContent=${label}></span> <b translate="no" .textContent=${value}></b>
  </p>`;
}

function topBar(model: ReviewModel): TemplateResult {
  const { practice, moment, translator, close } = model;
  const { title, caption } = namesOf(model);
  const ownTitle = html`<span dir="auto" .textContent=${title}></span>`;
  const names = html`<div class="names">
    <div class="review-title fitting" id="title" part="title">
      ${
        practice || moment
          ? html`<div class="fit">${ownTitle}</div>`
          : html`<slot class="fit" name="heading" lang=${translator.pageTag || translator.tag}
              >${ownTitle}</slot
            >`
      }
    </div>
    <p class="review-caption fitting" part="caption">
      <span class="fit" .textContent=${caption}></span>
    </p>
  </div>`;
  // The board's size depends on the comment. A new `.names` makes text-fit.ts fit the labels again.
  return html`<div class="top-bar" part="header">
    ${keyed(practice ? 'practice' : moment?.move, names)} ${figure(model)}
    <slot name="actions" lang=${translator.pageTag}></slot>
    ${close ? button(closeButton(translator, close)) : nothing}
  </div>`;
}

/** Rings show which tiles a comment means, also in a skin whose pictures have no names. */
function marksOnBoard({ practice, moment, cursor }: ReviewModel): TemplateResult | typeof nothing {
  if (practice || !moment) return nothing;
  const { kind, played, comparison, cells } = moment;
  return html`<div class="moves">
    ${cursor.shown.position.cells.map((_, cell) => html`<i class=${cells?.includes(cell) ? 'ring' : ''}></i>`)}
    ${kind === 'mistake' ? [arrow(played, 'bad'), arrow(comparison!.other, 'good')] : arrow(played, 'good')}
  </div>`;
}

/** Practice can be played with these by a reader who can neither swipe nor press arrow keys. */
const directionButtons = ({ translator, move }: ReviewModel): TemplateResult => html`
  <div class="directions">
    ${(['left', 'up', 'down', 'right'] as const).map((direction) =>
      button({
        part: '',
        label: translator.text(direction),
        icon: ARROW_ICONS[direction],
        action: () => move(direction),
      }),
    )}
  </div>
`;

/** The second button is the primary one. It keeps its place, so that Enter walks through the tour. */
function choicesOf(model: ReviewModel): Buttons {
  const { practice, moment, moments, summary, cursor, translator, goTo } = model;
  const { text } = translator;
  if (practice) {
    return [
      { part: 'end-practice', label: text('backToReview'), action: model.endPractice },
      { part: 'restart-practice', label: text('tryAgain'), action: model.restartPractice },
    ];
  }
  const { position, rules } = cursor.shown;
  const upcoming =
    cursor.move < cursor.length ? moments.find(({ move }) => move > cursor.move) : moments.at(0);
  const next = moment ? moments.at(moments.indexOf(moment) + 1) : upcoming;
  return [
    !isJammed(position.cells, rules.columns) && {
      part: 'practice',
      label: text('practice'),
      action: model.startPractice,
    },
    !!summary &&
      (!!next || cursor.move < cursor.length) && {
        part: 'next-moment',
        label: next?.title ?? text('summary'),
        action: () => goTo(next ? next.move - 1 : cursor.length),
      },
  ];
}

export function reviewView(model: ReviewModel): TemplateResult {
  const { practice, cursor, onBoardTouch } = model;
  const { position, rules } = practice?.game ?? cursor.shown;
  const content = html`
    ${topBar(model)} ${practice ? nothing : timeline(model)}
    <div class="board-room">
      <div class="stage">
        ${board(position.cells, rules.columns, model, { tabIndex: 0, onTouch: practice && onBoardTouch })}
        ${marksOnBoard(model)}
      </div>
    </div>
    ${comment(model)} ${practice ? directionButtons(model) : nothing}
    <div class="steps">${buttons(choicesOf(model))}</div>
    <p class="unseen" role="status" .textContent=${model.announcement}></p>
  `;
  const type = ['review', practice && 'practice', practice?.isLost && 'jammed'].filter(Boolean);
  return frame(model, rules, content, { type: type.join(' ') });
}
