import { html, render } from 'lit';
import type { Translator } from '../../element/language/translator.js';
import { sheetOf } from '../../element/view/layout.js';
import type { ScoresController } from './controller.js';
import { keepFocus } from './focus.js';
import { offerView } from './offer.js';
import styles from './scores.css';

/** Puts the offer into the game's end message, through the slot `offer`, which is not public. */
export class MessageOffer {
  #node?: HTMLElement;

  update(scores: ScoresController, translator: Translator): void {
    const { game } = scores;
    if (!game || !scores.isEnded || !scores.takesGame) return this.remove();
    const node = (this.#node ??= this.#create(game.ownerDocument));
    node.slot = 'offer';
    if (node.parentNode !== game) game.append(node);
    const root = node.shadowRoot!;
    keepFocus(root, () =>
      render(html`<div class="offer">${offerView(scores, 'message', translator)}</div>`, root),
    );
    // So that the message learns whether it has to scroll now.
    game.requestUpdate();
  }

  remove(): void {
    this.#node?.remove();
  }

  #create(page: Document): HTMLElement {
    const node = page.createElement('div');
    node.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheetOf(page, styles)];
    return node;
  }
}
