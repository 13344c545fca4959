import { html, type TemplateResult } from 'lit';
import type { Extra, Port } from '../../element/seam.js';
import { find } from '../../element/view/find.js';
import type { Additions, Look } from '../../element/view/model.js';
import type { Game } from '../../engine/game.js';
import { linkTo } from './link.js';
import { send } from './send.js';
import styles from './sharing.css';
import { resultText } from './text.js';

function slottedTitle(host: Element): string {
  const slot = find(host, '[name=heading]') as HTMLSlotElement;
  const texts = slot.assignedElements().map((node) => node.textContent || node.getAttribute('alt'));
  return texts.join(' ').replace(/\s+/g, ' ').trim();
}

/** The Share button in the end messages. */
export class Sharing implements Extra {
  readonly #port: Port;
  /** What came of the last press, for as long as the game is the same. */
  #result?: { game: Game; text: string; isCopied: boolean };

  constructor(port: Port) {
    this.#port = port;
    port.addStyles(styles);
  }

  additions(look: Look): Additions {
    if (!this.#port.options().share) return {};
    const action = (): void => void this.#share(look);
    return {
      endButtons: [{ part: 'share', label: look.speech.text('share'), action }],
      endContent: this.#resultView(look),
    };
  }

  #resultView({ speech }: Look): TemplateResult | undefined {
    if (this.#result?.game !== this.#port.match.game) return undefined;
    const { text, isCopied } = this.#result;
    if (isCopied) return html`<p class="copied" .textContent=${speech.text('copied')}></p>`;
    return html`
      <label class="by-hand">
        <span .textContent=${speech.text('copyByHand')}></span>
        <textarea readonly rows="3" .value=${text}></textarea>
      </label>
    `;
  }

  async #share(look: Look): Promise<void> {
    const { host, match } = this.#port;
    const { game } = match;
    const { share, seed } = this.#port.options();
    const link = linkTo(host.ownerDocument, share, seed === null ? game : null);
    const text = resultText(game, match.isDaily, link, {
      ...look,
      title: slottedTitle(host) || look.title,
    });
    const outcome = await send(text, host.ownerDocument);
    if (outcome === 'shared' || outcome === 'cancelled' || game !== match.game) return;

    const isCopied = outcome === 'copied';
    this.#result = { game, text, isCopied };
    this.#port.say(isCopied ? look.speech.text('copied') : '');
    await host.updateComplete;
    const field = find(host, 'textarea') as HTMLTextAreaElement | null;
    field?.focus();
    field?.select();
  }
}
