// The attributes that several tags have, so that each is written and described once.
import { LitElement } from 'lit';
import type { Strings } from './language/en.js';
import type { AppearanceOptions, BareInput, ListInput, Numbers } from './options/readers.js';
import type { PaletteInput, StringsInput, Theme } from './options/readers.js';
import type { OptionValues } from './options/values.js';

/** The key of a tag's option values. It is a symbol so that a host's subclass cannot collide with it. */
export const OPTIONS = Symbol();

type CardOptions = Pick<AppearanceOptions, 'palette' | 'heading' | 'strings'>;
type Values<Options extends object> = Pick<OptionValues<Options>, 'values' | 'setFromAttribute'> & {
  set(name: keyof Options, input: unknown): void;
};

/** What all three tags have. */
export abstract class CardElement extends LitElement {
  /** @internal */
  abstract readonly [OPTIONS]: Values<CardOptions>;

  /**
   * Sets colours without any CSS, such as `board: #345; tile-2: papayawhip`. These colours override
   * the custom properties and the `theme`.
   * @attr
   */
  get palette(): Record<string, string> {
    return { ...this[OPTIONS].values.palette };
  }
  set palette(value: PaletteInput) {
    this[OPTIONS].set('palette', value);
  }

  /**
   * The title, of up to 200 characters.
   * @attr
   */
  get heading(): string | null {
    return this[OPTIONS].values.heading;
  }
  set heading(value: BareInput) {
    this[OPTIONS].set('heading', value);
  }

  /**
   * Texts that replace the built-in ones, as an object or as JSON. They are never read as HTML.
   * @attr
   */
  get strings(): Partial<Strings> {
    return { ...this[OPTIONS].values.strings };
  }
  set strings(value: StringsInput) {
    this[OPTIONS].set('strings', value);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const isOption = this[OPTIONS].setFromAttribute(name, old, text);
    if (!isOption) super.attributeChangedCallback(name, old, text);
  }
}

/** What the game and the viewer have besides, because they show a board. */
export abstract class BoardElement extends CardElement {
  /** @internal */
  abstract override readonly [OPTIONS]: Values<AppearanceOptions>;

  /**
   * `light`, `dark`, or `auto` to follow the system.
   * @attr
   */
  get theme(): Theme {
    return this[OPTIONS].values.theme;
  }
  set theme(value: Theme | null | undefined) {
    this[OPTIONS].set('theme', value);
  }

  /**
   * Words or emoji for the tiles 2, 4, 8 and so on, separated by commas.
   * @attr
   */
  get labels(): string[] {
    return [...this[OPTIONS].values.labels];
  }
  set labels(value: ListInput) {
    this[OPTIONS].set('labels', value);
  }

  /**
   * The URLs of pictures for the tiles 2, 4, 8 and so on, separated by spaces. One URL with
   * `{value}` in it stands for all of them.
   * @attr
   */
  get pictures(): string[] {
    return [...this[OPTIONS].values.pictures];
  }
  set pictures(value: ListInput) {
    this[OPTIONS].set('pictures', value);
  }

  /**
   * `plain`, or `bold` for large and heavy numbers.
   * @attr
   */
  get numbers(): Numbers {
    return this[OPTIONS].values.numbers;
  }
  set numbers(value: Numbers | '' | boolean | null | undefined) {
    this[OPTIONS].set('numbers', value);
  }
}
