import { dateReader } from '../../element/options/dates.js';
import { formatPalette } from '../../element/options/palette.js';
import { fromText, gameReaders, type GameOptions } from '../../element/options/readers.js';
import type { OptionReader } from '../../element/options/values.js';
import type { Embeddable } from '../../embed/create.js';
import { viewerReaders, type ViewerOptions } from '../../extras/viewer/options.js';

/** These are no options of an element, and are taken as they are. */
type Texts = Record<'lang' | 'win' | 'lose' | 'scores' | 'players' | 'table', string>;
type Options = GameOptions & ViewerOptions & Texts & Record<'opens' | 'closes', string | null>;
export type Name = keyof Options;
/** True is a bare attribute. False, empty text and undefined are none. */
export type Value = string | number | boolean | undefined;
/** By the end of a custom property's name, such as `board` or `tile-2`. */
export type Colors = Record<string, string | undefined>;
type Attributes = Partial<Record<Name, Value>> & { colors?: Colors };

export interface EditProps {
  attributes: Attributes;
  setAttributes: (changed: Attributes) => void;
}

const asItIs = (input: unknown): unknown => input ?? '';

const readers: Record<Name, OptionReader<unknown>> = {
  ...viewerReaders,
  ...gameReaders,
  lang: asItIs,
  win: asItIs,
  lose: asItIs,
  scores: asItIs,
  players: asItIs,
  table: asItIs,
  opens: fromText(dateReader),
  closes: fromText(dateReader),
};

/**
 * WordPress filters an Author's block attributes as HTML, so text is stored escaped.
 * It also garbles a block whose text ends in a backslash.
 */
const escape = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\\', '&#092;');

function toStored(value: Value): Value {
  if (value === '' || value === false) return undefined;
  return typeof value === 'string' ? escape(value) : value;
}

/** A block's stored attributes, seen as its element will see them. */
export class Block {
  readonly kind: Embeddable;
  /** These two are kept up to date here, because Reset all sets many colors before the next render. */
  colors: Colors;
  palette: Colors;
  readonly #props: EditProps;

  constructor(props: EditProps, kind: Embeddable) {
    this.#props = props;
    this.kind = kind;
    this.colors = props.attributes.colors ?? {};
    this.palette = this.value('palette');
  }

  /** The attribute as readers get it; null if they get none. */
  text(name: Name): string | null {
    const stored = this.#props.attributes[name] ?? false;
    if (typeof stored === 'boolean') return stored ? '' : null;
    return wp.htmlEntities.decodeEntities(`${stored}`);
  }

  /** The same, after PHP has put in the site's time zone. */
  rendered(name: Name): string | null {
    const text = this.text(name);
    return name === 'timezone' && text?.toLowerCase() === 'site' ? game2048Site.timezone : text;
  }

  value<Option extends Name>(name: Option): Options[Option] {
    return readers[name](this.rendered(name), name, () => {}) as Options[Option];
  }

  /** The warning that the element would give for this attribute. */
  problem(name: Name): string | null {
    let problem: string | null = null;
    readers[name](this.rendered(name), name, (message) => (problem = message));
    return problem;
  }

  set(changes: Partial<Record<Name, Value>>): void {
    const stored = Object.entries(changes).map(([name, value]) => [name, toStored(value)]);
    this.#props.setAttributes(Object.fromEntries(stored) as Attributes);
  }

  clearColors(): void {
    this.#props.setAttributes({ colors: undefined });
  }

  /** Not into `palette`, which could not hold a theme's `var()`, and which would hide it. */
  setColor(name: string, color: string | undefined): void {
    if (name in this.palette) {
      this.palette = { ...this.palette, [name]: undefined };
      this.set({ palette: formatPalette(this.palette) });
    }
    const chosen = Object.entries({ ...this.colors, [name]: color }).filter(([, value]) => value);
    this.colors = Object.fromEntries(chosen);
    this.#props.setAttributes({ colors: chosen.length ? this.colors : undefined });
  }
}
