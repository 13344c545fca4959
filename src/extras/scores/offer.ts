// What a table says to its player, and its offer to add a score. Both also stand in the end message.
import { html, nothing, type TemplateResult } from 'lit';
import { textButton } from './buttons.js';
import { dialogView } from './dialogs.js';
import type { ScoresModel } from './model.js';
import { currentPlayer } from './players.js';
import { isInMessage, offeredGame, verdictOnEnding, type Place } from './state.js';
import { CLOSED_KEYS, statusOf, type Status } from './status.js';

function sentenceOf({ key, date }: Status, { state, options, translator }: ScoresModel): string {
  const { you, players = 0 } = state.table ?? {};
  // A host's `tableClosed` stands for every closed state for which they give no text.
  const isReplaced =
    CLOSED_KEYS.includes(key) && 'tableClosed' in options.strings && !(key in options.strings);
  return translator.text(isReplaced ? 'tableClosed' : key, {
    date: date ? translator.date(date) : '',
    rank: you?.rank ?? 0,
    players,
  });
}

function invitation(place: Place, model: ScoresModel): unknown {
  const { state } = model;
  const { text } = model.translator;
  const signIn = state.table?.signIn ?? '';
  if (verdictOnEnding(state) === 'sign-in' && /^https?:/.test(signIn)) {
    return html`<a href=${signIn} .textContent=${text('signIn')}></a>`;
  }
  const game = offeredGame(state);
  if (game) {
    const label = text('addScore', { score: game.score });
    return textButton(label, { type: 'add', place }, model, place === 'table' ? 'primary' : '');
  }
  const { name, accountId } = currentPlayer(state.players) ?? {};
  if (place === 'table' || state.origin !== 'credited' || !name || accountId) return nothing;
  return textButton(text('notTheirGame', { name }), { type: 'disown' }, model, 'link');
}

export function offerView(place: Place, model: ScoresModel): TemplateResult {
  const { state } = model;
  const { dialog } = state;
  const status = statusOf(state);
  const isOpen = dialog?.place === place;
  // Where a game is on offer, a rank is that of an earlier game, and perhaps of another person.
  const isHidden =
    status?.key === 'yourRank' && place === 'message' && (isOpen || offeredGame(state));
  // While the sentence stands in both places, a screen reader hears it from the message.
  const isSpoken = place === 'message' || !isInMessage(state);
  return html`
    <p id="status" tabindex="-1" role=${isSpoken ? 'status' : nothing}>
      <span dir="auto" .textContent=${status && !isHidden ? sentenceOf(status, model) : ''}></span>
      ${status?.cause ? html`<small lang="en" dir="ltr" .textContent=${status.cause}></small>` : nothing}
    </p>
    ${isOpen ? dialogView(dialog, model) : invitation(place, model)}
  `;
}
