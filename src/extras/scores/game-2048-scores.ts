import { nothing, type PropertyValues } from 'lit';
import { CardElement, OPTIONS } from '../../element/appearance-element.js';
import type { ListenerMethod } from '../../element/events.js';
import { watchLanguage } from '../../element/language/watch-language.js';
import type { BareInput, Theme } from '../../element/options/readers.js';
import { OptionValues } from '../../element/options/values.js';
import { sharedLanguages } from '../../element/plugin-registry.js';
import { colourStyles } from '../../element/view/colours.js';
import { sheetOf } from '../../element/view/layout.js';
import { ScoresController } from './controller.js';
import { keepFocus } from './focus.js';
import { lookOf, styleOf } from './look.js';
import { MessageOffer } from './message-offer.js';
import type { ScoresModel } from './model.js';
import { SCORES_OPTION_NAMES, scoresReaders } from './options.js';
import styles from './scores.css';
import { scoresView } from './view.js';

export interface Game2048RankDetail {
  rank: number;
  players: number;
  score: number;
}

export interface Game2048ScoresEventMap {
  rank: CustomEvent<Game2048RankDetail>;
}

/**
 * A table of the best scores, from a server that checks each game. It takes its colours and texts
 * from its game, and its own `palette` and `strings` override those.
 *
 * @tag game-2048-scores
 *
 * @fires {Game2048ScoresEventMap['rank']} rank - The server has taken a score: `{ rank, players, score }`.
 *
 * @csspart table - The table.
 * @csspart row - Every player's row.
 * @csspart own-row - This player's row.
 */
export class Game2048Scores extends CardElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SCORES_OPTION_NAMES];
  }

  /** @internal */
  readonly [OPTIONS] = new OptionValues(this, scoresReaders, () => {});
  readonly #scores: ScoresController = new ScoresController(this);
  readonly #offer = new MessageOffer(() => this.#scores.closeLayer('message'));
  readonly #getTranslator = watchLanguage(this, sharedLanguages(), () =>
    this.hasAttribute('lang') ? this : (this.#scores.game ?? this),
  );
  #model?: ScoresModel;

  constructor() {
    super();
    this.addController({
      hostConnected: () =>
        (this.shadowRoot!.adoptedStyleSheets = [
          sheetOf(this.ownerDocument, styles + colourStyles),
        ]),
      hostDisconnected: () => this.#offer.remove(),
    });
    this[OPTIONS].adoptEarlyProperties();
  }

  /**
   * The URL of the table on its server.
   * @attr
   */
  get src(): string | null {
    return this[OPTIONS].values.src;
  }
  set src(value: BareInput) {
    this[OPTIONS].set('src', value);
  }

  /**
   * The `id` of the game whose scores the table takes. By default that is the nearest game before
   * the table.
   * @attr
   */
  get for(): string | null {
    return this[OPTIONS].values.for;
  }
  set for(value: BareInput) {
    this[OPTIONS].set('for', value);
  }

  /**
   * Only shows the table. It then sends no scores, and has no buttons that change a row.
   * @attr
   */
  get readonly(): boolean {
    return this[OPTIONS].values.readonly;
  }
  set readonly(value: BareInput) {
    this[OPTIONS].set('readonly', value);
  }

  /**
   * `light`, `dark` or `auto`. By default the table has its game's theme.
   * @attr
   */
  get theme(): Theme | null {
    return this[OPTIONS].values.theme;
  }
  set theme(value: Theme | null | undefined) {
    this[OPTIONS].set('theme', value);
  }

  declare addEventListener: ListenerMethod<this, Game2048ScoresEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, Game2048ScoresEventMap, EventListenerOptions>;

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const scores = this.#scores;
    scores.configure();
    const options = lookOf(this[OPTIONS].values, scores.game);
    const translator = this.#getTranslator(options.strings);
    const { state, dispatch } = scores.session ?? {};
    const style = styleOf(options, scores.game);
    this.#model = state && dispatch && { state, dispatch, options, translator, style };
    this.#offer.update(scores.game, this.#model);
    keepFocus(this.shadowRoot!, () => super.update(changed));
  }

  /** @internal */
  protected override render(): unknown {
    return this.#model ? scoresView(this.#model) : nothing;
  }
}
