import { LitElement, type PropertyValues } from 'lit';
import type { ListenerMethod } from '../../element/events.js';
import type { Strings } from '../../element/language/en.js';
import { watchLanguage } from '../../element/language/watch-language.js';
import type {
  BareInput,
  PaletteInput,
  StringsInput,
  Theme,
} from '../../element/options/readers.js';
import { OptionValues } from '../../element/options/values.js';
import { sharedLanguages } from '../../element/plugin-registry.js';
import { sheetOf } from '../../element/view/layout.js';
import { ScoresController } from './controller.js';
import { keepFocus } from './focus.js';
import { lookOf, styleOf } from './look.js';
import { MessageOffer } from './message-offer.js';
import { SCORES_OPTION_NAMES, scoresReaders } from './options.js';
import styles from './scores.css';
import { scoresView, type ScoresModel } from './view.js';

export interface Game2048RankDetail {
  rank: number;
  players: number;
  score: number;
}

export interface Game2048ScoresEventMap {
  rank: CustomEvent<Game2048RankDetail>;
}

/**
 * A table of the best scores, from a server that checks each game.
 *
 * @tag game-2048-scores
 *
 * @fires {Game2048ScoresEventMap['rank']} rank - The server has taken a score: `{ rank, players, score }`.
 *
 * @csspart table - The table.
 * @csspart row - Every player's row.
 * @csspart own-row - This player's row.
 */
export class Game2048Scores extends LitElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SCORES_OPTION_NAMES];
  }

  readonly #options = new OptionValues(this, scoresReaders, () => {});
  readonly #scores: ScoresController = new ScoresController(this);
  readonly #offer = new MessageOffer();
  readonly #getTranslator = watchLanguage(this, sharedLanguages(), () =>
    this.hasAttribute('lang') ? this : (this.#scores.game ?? this),
  );
  #model!: ScoresModel;

  constructor() {
    super();
    this.addController({
      hostConnected: () =>
        (this.shadowRoot!.adoptedStyleSheets = [sheetOf(this.ownerDocument, styles)]),
      hostDisconnected: () => this.#offer.remove(),
    });
    this.#options.adoptEarlyProperties();
  }

  /**
   * The table's address.
   * @attr
   */
  get src(): string | null {
    return this.#options.values.src;
  }
  set src(value: BareInput) {
    this.#options.set('src', value);
  }

  /**
   * The `id` of its game. Without it, the nearest game before it.
   * @attr
   */
  get for(): string | null {
    return this.#options.values.for;
  }
  set for(value: BareInput) {
    this.#options.set('for', value);
  }

  /**
   * The title, of up to 200 characters.
   * @attr
   */
  get heading(): string | null {
    return this.#options.values.heading;
  }
  set heading(value: BareInput) {
    this.#options.set('heading', value);
  }

  /**
   * `light`, `dark` or `auto`. By default the game's.
   * @attr
   */
  get theme(): Theme | null {
    return this.#options.values.theme;
  }
  set theme(value: Theme | null | undefined) {
    this.#options.set('theme', value);
  }

  /**
   * Colours that come before the game's.
   * @attr
   */
  get palette(): Record<string, string> {
    return { ...this.#options.values.palette };
  }
  set palette(value: PaletteInput) {
    this.#options.set('palette', value);
  }

  /**
   * Texts that come before the game's.
   * @attr
   */
  get strings(): Partial<Strings> {
    return { ...this.#options.values.strings };
  }
  set strings(value: StringsInput) {
    this.#options.set('strings', value);
  }

  declare addEventListener: ListenerMethod<this, Game2048ScoresEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<this, Game2048ScoresEventMap, EventListenerOptions>;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const isOption = this.#options.setFromAttribute(name, old, text);
    if (!isOption) super.attributeChangedCallback(name, old, text);
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const scores = this.#scores;
    scores.configure();
    const options = lookOf(this.#options.values, scores.game);
    const translator = this.#getTranslator(options.strings);
    this.#model = { scores, options, translator, style: styleOf(options, scores.game) };
    this.#offer.update(scores, translator);
    keepFocus(this.shadowRoot!, () => super.update(changed));
  }

  /** @internal */
  protected override render(): unknown {
    return scoresView(this.#model);
  }
}
