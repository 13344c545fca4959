// What a player can open in a score table: the form, the list of players, and the question to remove.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { textButton } from './buttons.js';
import type { ScoresModel } from './model.js';
import { currentPlayer, otherGuests } from './players.js';
import { newToken } from './session.js';
import type { Dialog } from './state.js';

const cancelButton = (model: ScoresModel, className = ''): TemplateResult =>
  textButton(model.translator.text('cancel'), { type: 'cancel' }, model, className);

const onInput =
  (field: 'name' | 'email', { dispatch }: ScoresModel) =>
  ({ target }: Event): void =>
    dispatch({ type: 'typed', draft: { [field]: (target as HTMLInputElement).value } });

const faultLine = (message: string): TemplateResult =>
  html`<p id="fault" role="alert" .textContent=${message}></p>`;

function emailField({ fault, isAdding }: Dialog, model: ScoresModel): TemplateResult {
  const { state } = model;
  const { text } = model.translator;
  const player = currentPlayer(state.players);
  // An account may have given its address on another device.
  const mayHaveEmail = !isAdding && !!(player?.email || player?.accountId);
  const isInvalid = !!fault && fault !== 'badName';
  const note = [text('emailUse'), mayHaveEmail ? text('emailKept') : ''].join(' ');
  return html`
    <label for="email" .textContent=${text('yourEmail')}></label>
    <input
      id="email"
      type="email"
      dir="ltr"
      autocomplete="email"
      enterkeyhint="send"
      aria-describedby=${isInvalid ? 'fault email-use' : 'email-use'}
      aria-invalid=${isInvalid}
      .value=${live(state.draft.email)}
      @input=${onInput('email', model)}
    />
    ${isInvalid ? faultLine(text(fault)) : nothing}
    <p id="email-use" class="note" .textContent=${note}></p>
    ${mayHaveEmail ? html`<p>${textButton(text('deleteEmail'), { type: 'delete-email' }, model, 'link')}</p>` : nothing}
  `;
}

function form(dialog: Dialog, model: ScoresModel): TemplateResult {
  const { state, dispatch } = model;
  const { text } = model.translator;
  function onSubmit(event: Event): void {
    event.preventDefault();
    dispatch({ type: 'save', newToken: newToken() });
  }
  return html`
    <form novalidate @submit=${onSubmit}>
      <label for="name" .textContent=${text('yourName')}></label>
      <input
        id="name"
        class="first"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="send"
        aria-describedby=${dialog.fault === 'badName' ? 'fault' : nothing}
        aria-invalid=${dialog.fault === 'badName'}
        .value=${live(state.draft.name)}
        @input=${onInput('name', model)}
      />
      ${dialog.fault === 'badName' ? faultLine(text(dialog.fault)) : nothing}
      ${state.table?.contact ? emailField(dialog, model) : nothing}
      <button class="primary" .textContent=${text('saveName')}></button>
      ${cancelButton(model)}
    </form>
  `;
}

function who(dialog: Dialog, model: ScoresModel): TemplateResult {
  const { text } = model.translator;
  const { players } = model.state;
  const named = [currentPlayer(players) ?? [], otherGuests(players)]
    .flat()
    .filter(({ name }) => name !== undefined);
  return html`
    <div class="dialog first" role="group" tabindex="-1" aria-labelledby="question">
      <p id="question" .textContent=${text('whoPlays')}></p>
      ${named.map(({ name, token }) => textButton(name || text('anonymous'), { type: 'choose', token }, model))}
      ${dialog.isAdding ? textButton(text('someoneElse'), { type: 'someone-else' }, model) : nothing}
      ${cancelButton(model)}
    </div>
  `;
}

function remove(_: Dialog, model: ScoresModel): TemplateResult {
  const { text } = model.translator;
  return html`
    <div class="dialog">
      <p role="alert" .textContent=${text('confirmRemove')}></p>
      ${cancelButton(model, 'first')}
      ${textButton(text('removeRow'), { type: 'remove' }, model, 'primary')}
    </div>
  `;
}

export const dialogView = (dialog: Dialog, model: ScoresModel): TemplateResult =>
  ({ form, who, remove })[dialog.kind](dialog, model);
