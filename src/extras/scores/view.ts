import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../element/language/translator.js';
import { icon } from '../../element/view/icons.js';
import type { Appearance } from '../../element/view/model.js';
import { nestedViewer } from '../viewer/nested.js';
import type { ScoresController } from './controller.js';
import { offerView, textButton } from './offer.js';
import type { Row, TableAnswer } from './protocol.js';

const PLAY_ICON = 'M5 3v10l8-5z';

export interface ScoresModel extends Pick<Appearance, 'options' | 'translator'> {
  scores: ScoresController;
  /** The custom properties of the game, and the palette. */
  style: string;
}

const nameOf = ({ name }: Row, { text }: Translator): string => name || text('anonymous');

/** The days of the period that lie within the table's dates. */
function datesOf({ first, last, opens, closes }: TableAnswer, { date }: Translator): string {
  const isInside = first && last! >= (opens ?? '') && first <= (closes ?? first);
  const from = isInside && first > (opens ?? '') ? first : opens;
  const to = isInside && last! < (closes ?? '9') ? last : closes;
  if (!from && !to) return '';
  return from === to ? date(from!) : [from && date(from), to && date(to)].join(' – ').trim();
}

function row(entry: Row, { scores, translator }: ScoresModel): TemplateResult {
  const name = nameOf(entry, translator);
  const label = `${translator.text('watch')}: ${name}`;
  const isWatched = scores.watched?.replay === entry.replay;
  return html`
    <tr part=${entry.isYou ? 'row own-row' : 'row'} aria-current=${entry.isYou || nothing}>
      <td .textContent=${translator.number(entry.rank)}></td>
      <th scope="row"><bdi title=${name} translate="no" .textContent=${name}></bdi></th>
      <td .textContent=${translator.number(entry.score)}></td>
      <td>
        <button
          title=${label}
          aria-label=${label}
          aria-expanded=${isWatched}
          @click=${(): void => scores.set({ watched: isWatched ? undefined : entry })}
        >
          ${icon(PLAY_ICON)}
        </button>
      </td>
    </tr>
  `;
}

function table({ top, you }: TableAnswer, model: ScoresModel): TemplateResult {
  const { text } = model.translator;
  if (!top.length) return html`<p class="empty" .textContent=${text('noScores')}></p>`;
  const isBelow = you && !top.some(({ isYou }) => isYou);
  return html`
    <table part="table" aria-labelledby="title">
      <thead>
        <tr>
          <th .textContent=${text('rank')}></th>
          <th .textContent=${text('playerName')}></th>
          <th .textContent=${text('score')}></th>
          <th><span class="unseen" .textContent=${text('watch')}></span></th>
        </tr>
      </thead>
      <tbody>
        ${top.map((entry) => row(entry, model))}
      </tbody>
      <tfoot>
        ${isBelow ? row(you, model) : nothing}
      </tfoot>
    </table>
  `;
}

function actions({ scores, translator: { text } }: ScoresModel): unknown {
  const { answer, failure, hasJoined } = scores.table!;
  if (failure) return textButton('quiet', text('retry'), scores.refresh);
  if (!answer || !(answer.you || hasJoined) || scores.formAt === 'table') return nothing;
  const ask = (isConfirmingRemoval: boolean) => (): void => scores.set({ isConfirmingRemoval });
  if (scores.isConfirmingRemoval) {
    return html`
      <p role="alert" .textContent=${text('confirmRemove')}></p>
      ${textButton('quiet cancel', text('cancel'), ask(false))}
      ${textButton('remove', text('removeRow'), () => scores.removeRow())}
    `;
  }
  return html`
    ${textButton('quiet', text('rename'), () => scores.openForm('table'))}
    ${textButton('quiet', text('removeRow'), ask(true))}
  `;
}

function player(watched: Row, model: ScoresModel): TemplateResult {
  const { scores, translator } = model;
  const close = (): void => scores.set({ watched: undefined });
  return html`
    <div class="watch" @keydown=${({ key }: KeyboardEvent): unknown => key === 'Escape' && close()}>
      ${nestedViewer(watched.replay!, nameOf(watched, translator), model)}
      ${textButton('quiet', translator.text('close'), close)}
    </div>
  `;
}

export function scoresView(model: ScoresModel): TemplateResult | typeof nothing {
  const { scores, options, translator, style } = model;
  if (!scores.table) return nothing;
  const { answer } = scores.table;
  const title = options.heading ?? translator.text('topScores');
  return html`<div
    class="card ${options.theme}"
    role="group"
    aria-labelledby="title"
    lang=${translator.tag}
    dir=${translator.isRightToLeft ? 'rtl' : 'ltr'}
    .style=${style}
  >
    <p id="title" .textContent=${title}></p>
    <p class="dates" .textContent=${answer ? datesOf(answer, translator) : ''}></p>
    ${scores.watched ? player(scores.watched, model) : nothing}
    ${answer ? table(answer, model) : nothing}
    <div class="offer">${offerView(scores, 'table', translator)}</div>
    <div class="actions">${actions(model)}</div>
  </div>`;
}
