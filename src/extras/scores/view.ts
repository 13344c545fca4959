import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../element/language/translator.js';
import { nestedViewer } from '../viewer/nested.js';
import { PLAYER_ICONS } from '../viewer/view.js';
import { iconButton, textButton } from './buttons.js';
import type { ScoresModel } from './model.js';
import { offerView } from './offer.js';
import { currentPlayer, otherGuests } from './players.js';
import type { Row, TableAnswer } from './protocol.js';

const REFRESH_ICON = 'M13.5 9a5.5 5.5 0 1 1-1.2-4.5M13 1.5V5H9.5';

const nameOf = ({ name }: Row, { text }: Translator): string => name || text('anonymous');

/** The days of the period that lie within the table's dates. */
function datesOf({ first, last, opens, closes }: TableAnswer, { date }: Translator): string {
  const isInside = first && last! >= (opens ?? '') && first <= (closes ?? first);
  // A past day from before the contest has no such days, and is named as it is.
  const isEarlier = first && last! < (opens ?? '');
  const from = isEarlier || (isInside && first > (opens ?? '')) ? first : opens;
  const to = isEarlier || (isInside && last! < (closes ?? '9')) ? last : closes;
  if (!from && !to) return '';
  return from === to ? date(from!) : [from && date(from), to && date(to)].join(' – ').trim();
}

function summary(table: TableAnswer, translator: Translator): TemplateResult {
  const count = table.players ? translator.text('playerCount', { count: table.players }) : '';
  return html`<p class="summary">
    <span .textContent=${datesOf(table, translator)}></span><span .textContent=${count}></span>
  </p>`;
}

function row(entry: Row, model: ScoresModel): TemplateResult {
  const { state, translator } = model;
  const name = nameOf(entry, translator);
  const label = `${translator.text('watch')}: ${name}`;
  const isWatched = state.watched?.id === entry.id;
  const toggle = { type: 'watch', row: isWatched ? undefined : entry } as const;
  return html`
    <tr part=${entry.isYou ? 'row own-row' : 'row'} aria-current=${entry.isYou || nothing}>
      <td .textContent=${translator.number(entry.rank)}></td>
      <th scope="row" tabindex="-1">
        <bdi title=${name} translate="no" .textContent=${name}></bdi>
      </th>
      <td .textContent=${translator.number(entry.score)}></td>
      <td>
        ${entry.canWatch ? iconButton(label, PLAYER_ICONS.play, toggle, model, isWatched) : nothing}
      </td>
    </tr>
  `;
}

function hiddenNote({ watchFrom }: TableAnswer, { text, date }: Translator): TemplateResult {
  const note = watchFrom ? text('watchFrom', { date: date(watchFrom) }) : text('gamesHidden');
  return html`<p class="note" .textContent=${note}></p>`;
}

/** "No scores yet" would be untrue of a period that takes no more games. */
function emptyText({ isOpen, day, today }: TableAnswer, { translator }: ScoresModel): string {
  const isOver = !isOpen && day < today;
  return isOver ? translator.text('playerCount', { count: 0 }) : translator.text('noScores');
}

function rows(table: TableAnswer, model: ScoresModel): TemplateResult {
  const { top, you, next, isHidden } = table;
  const { text } = model.translator;
  if (!top.length) return html`<p class="empty" .textContent=${emptyText(table, model)}></p>`;
  const isBelow = you && !top.some(({ id }) => id === you.id);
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
    ${next ? textButton(text('moreRows'), { type: 'more' }, model, 'more') : nothing}
    ${isHidden ? hiddenNote(table, model.translator) : nothing}
  `;
}

/** The buttons that change the player's own row. */
function rowActions(model: ScoresModel): unknown {
  const { table, failure } = model.state;
  const { text } = model.translator;
  if (failure || !table?.you) return nothing;
  return [
    textButton(
      text(table.contact ? 'editContact' : 'rename'),
      { type: 'open', kind: 'form' },
      model,
    ),
    textButton(text('removeRow'), { type: 'open', kind: 'remove' }, model),
  ];
}

/** Says who is playing, and lets the next person at a shared computer take over. */
function playerLine(model: ScoresModel): unknown {
  const { players, table } = model.state;
  const { text } = model.translator;
  if (players.accountId || table?.signIn) return nothing;
  const player = currentPlayer(players);
  // A player who has removed one row has no name any more, but may still own others.
  const name = player?.name ?? table?.you?.name;
  if (name !== undefined) {
    return html`<p class="note">
      <span .textContent=${text('playingAs', { name: name || text('anonymous') })}></span>
      ${textButton(text('someoneElse'), { type: 'someone-else' }, model, 'link')}
    </p>`;
  }
  if (!otherGuests(players).length) return nothing;
  return html`<p class="note">
    ${textButton(text('playedBefore'), { type: 'open', kind: 'who' }, model, 'link')}
  </p>`;
}

function actions(model: ScoresModel): unknown {
  const { failure, dialog, isReadonly } = model.state;
  if (dialog?.place === 'table') return nothing;
  return [
    failure ? textButton(model.translator.text('retry'), { type: 'refresh' }, model) : nothing,
    isReadonly ? nothing : [rowActions(model), playerLine(model)],
  ];
}

function viewer(watched: Row, model: ScoresModel): unknown {
  const { translator } = model;
  if (!watched.replay) return nothing;
  return html`
    <div class="watch">
      ${nestedViewer(watched.replay, nameOf(watched, translator), model)}
      ${textButton(translator.text('close'), { type: 'watch' }, model)}
    </div>
  `;
}

export function scoresView(model: ScoresModel): TemplateResult {
  const { state, options, translator, style } = model;
  const { table, watched } = state;
  return html`<div
    class="card ${options.theme}"
    role="group"
    aria-labelledby="title"
    lang=${translator.tag}
    dir=${translator.isRightToLeft ? 'rtl' : 'ltr'}
    .style=${style}
  >
    <div class="head">
      <p id="title" .textContent=${options.heading ?? translator.text('topScores')}></p>
      ${table ? iconButton(translator.text('refresh'), REFRESH_ICON, { type: 'refresh' }, model) : nothing}
    </div>
    ${table ? summary(table, translator) : nothing} ${watched ? viewer(watched, model) : nothing}
    ${table ? rows(table, model) : nothing}
    <div class="offer">${offerView('table', model)}</div>
    <div class="actions">${actions(model)}</div>
  </div>`;
}
