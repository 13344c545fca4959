import { html, type TemplateResult } from 'lit';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import { find } from '../../element/dom/find.js';
import { fire } from '../../element/events.js';
import type { PluginContent, Appearance } from '../../element/view/model.js';
import type { Game } from '../../engine/game.js';
import { selectText, textField } from '../text-field/text-field.js';
import { linkTo } from './link.js';
import { send } from './send.js';
import styles from '../text-field/text-field.css';
import { resultText } from './text.js';

/** Discord allows this many characters in a message, and many apps and servers no more in a URL. */
const MAX_MESSAGE_LENGTH = 2000;

function slottedTitle(host: Element): string {
  const slot = find(host, '[name=heading]') as HTMLSlotElement;
  const texts = slot.assignedElements().map((node) => node.textContent || node.getAttribute('alt'));
  return texts.join(' ').replace(/\s+/g, ' ').trim();
}

/** The Share button in the end messages. */
export class Sharing implements Plugin {
  static readonly order = 20;

  readonly #context: PluginContext;
  /** The outcome of the last press on Share. It is shown until the game changes. */
  #result?: { game: Game; text: string; isCopied: boolean };

  constructor(context: PluginContext) {
    this.#context = context;
    context.addStyles(styles);
  }

  content(appearance: Appearance): PluginContent {
    if (!this.#context.options().share) return {};
    const action = (): void => void this.#share(appearance);
    return {
      endButton: { part: 'share', label: appearance.translator.text('share'), action },
      endContent: this.#resultView(appearance),
    };
  }

  #resultView({ translator }: Appearance): TemplateResult | undefined {
    if (this.#result?.game !== this.#context.match.game) return undefined;
    const { text, isCopied } = this.#result;
    if (isCopied) return html`<p class="copied" .textContent=${translator.text('copied')}></p>`;
    return textField(translator.text('copyByHand'), text);
  }

  async #share(appearance: Appearance): Promise<void> {
    const { host, match } = this.#context;
    const { game } = match;
    const { share, seed, since } = this.#context.options();
    const title = slottedTitle(host) || appearance.title;
    const added = [...this.#context.plugins().values()].map((one) => one.sharedLine?.(appearance));
    const result = resultText(match, since, { ...appearance, title }, added);
    const room = MAX_MESSAGE_LENGTH - result.length - 1;
    const link = linkTo(host.ownerDocument, share, seed === null ? game : null, room);
    const text = link ? `${result}\n${link}` : result;
    if (!fire(host, 'share', match.events.detail({ text }))) return;
    const outcome = await send(text, host.ownerDocument);
    if (outcome === 'shared' || outcome === 'cancelled' || game !== match.game) return;

    const isCopied = outcome === 'copied';
    this.#result = { game, text, isCopied };
    this.#context.announce(isCopied ? 'copied' : undefined);
    await selectText(host);
  }
}
