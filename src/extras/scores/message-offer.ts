import { html, render } from 'lit';
import { Disposables } from '../../element/dom/connection.js';
import { keepControlsInput } from '../../element/input/ownership.js';
import { sheetOf } from '../../element/view/layout.js';
import type { Game2048 } from '../../index.js';
import { closeOnEscape } from './escape.js';
import { keepFocus } from './focus.js';
import type { ScoresModel } from './model.js';
import { offerView } from './offer.js';
import styles from './scores.css';
import { isInMessage } from './state.js';

/** Puts the offer into the game's end message, through the slot `offer`, which is not public. */
export class MessageOffer {
  readonly #closeDialog: () => boolean;
  #node?: HTMLElement;

  constructor(closeDialog: () => boolean) {
    this.#closeDialog = closeDialog;
  }

  update(game: Game2048 | null, model?: ScoresModel): void {
    if (!game || !model || !isInMessage(model.state)) return this.remove();
    const node = (this.#node ??= this.#create(game.ownerDocument));
    // While a dialog is open, the game shows none of its own buttons as the primary one.
    node.toggleAttribute('data-form', model.state.dialog?.place === 'message');
    if (node.parentNode !== game) game.append(node);
    const root = node.shadowRoot!;
    keepFocus(root, () =>
      render(html`<div class="offer in-message">${offerView('message', model)}</div>`, root),
    );
    // The game has to measure its message again, which may need to scroll now.
    game.requestUpdate();
  }

  remove(): void {
    this.#node?.remove();
  }

  #create(page: Document): HTMLElement {
    const node = page.createElement('div');
    node.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheetOf(page, styles)];
    node.slot = 'offer';
    // The listeners are on the node alone, so they go when it does.
    const listeners = new Disposables();
    keepControlsInput(listeners, node);
    closeOnEscape(listeners, node, this.#closeDialog);
    return node;
  }
}
