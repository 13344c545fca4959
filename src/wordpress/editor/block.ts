import type { Attributes as Texts } from '../../authoring/skins.js';
import { firstDayReader, lastDayReader } from '../../authoring/table-dates.js';
import { formatPalette } from '../../element/options/palette.js';
import { fromText, gameReaders, onOrOff, type GameOptions } from '../../element/options/readers.js';
import type { OptionReader } from '../../element/options/values.js';
import type { Embeddable } from '../../embed/create.js';
import { viewerReaders, type ViewerOptions } from '../../extras/viewer/options.js';

/** The block's attributes that are not options of an element. */
interface OwnOptions extends Record<'lang' | 'scores' | 'players' | 'table', string> {
  opens: string | null;
  closes: string | null;
  contact: boolean;
}
type Options = GameOptions & ViewerOptions & OwnOptions;
export type Name = keyof Options;
/** True stands for a bare attribute. False, empty text and undefined stand for no attribute. */
export type Value = string | number | boolean | undefined;
/** Colors by the end of their custom property's name, such as `board` or `tile-2`. */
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
  scores: asItIs,
  players: asItIs,
  table: asItIs,
  opens: fromText(firstDayReader),
  closes: fromText(lastDayReader),
  contact: onOrOff('contact', false),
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
  /** `colors` and `palette` are updated at once, because Reset all sets many colors before the next render. */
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

  /** The attribute as `text` gives it, but with the site's time zone in place of "site", as PHP renders it. */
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

  /** The element's attributes as the functions in src/authoring take them. A bare one is "on". */
  texts(): Texts {
    const names = this.kind.attributes as Name[];
    const textOf = (name: Name): string =>
      this.text(name) === '' ? 'on' : (this.text(name) ?? '');
    return Object.fromEntries(names.map((name) => [name, textOf(name)]));
  }

  /** Applies what a function in src/authoring returns, as far as this element has those attributes. */
  setTexts(changes: Texts): void {
    const known = Object.entries(changes).filter(([name]) => this.kind.attributes.includes(name));
    // The block stores its size as numbers.
    const typed = known.map(([name, text]) => [
      name,
      text && /^(rows|columns)$/.test(name) ? Number(text) : text,
    ]);
    this.set(Object.fromEntries(typed) as Texts);
  }

  /**
   * A picked color is stored in `colors`, because `palette` cannot hold a theme's `var()`. It is
   * also taken out of `palette`, which would override it.
   */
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
