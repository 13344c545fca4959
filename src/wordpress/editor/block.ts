import { gameReaders, type GameOptions } from '../../element/options/readers.js';
import type { OptionReader } from '../../element/options/values.js';
import type { Embeddable } from '../../embed/create.js';
import { viewerReaders, type ViewerOptions } from '../../extras/viewer/options.js';

type Options = GameOptions & ViewerOptions & { lang: string };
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

const readers: Record<Name, OptionReader<unknown>> = {
  ...viewerReaders,
  ...gameReaders,
  lang: (input) => input ?? '',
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
  /** Kept up to date here, because Reset all sets many colors before the next render. */
  colors: Colors;
  readonly #props: EditProps;

  constructor(props: EditProps, kind: Embeddable) {
    this.#props = props;
    this.kind = kind;
    this.colors = props.attributes.colors ?? {};
  }

  /** The attribute as readers get it; null if they get none. */
  text(name: Name): string | null {
    const stored = this.#props.attributes[name] ?? false;
    if (typeof stored === 'boolean') return stored ? '' : null;
    return wp.htmlEntities.decodeEntities(`${stored}`);
  }

  value<Option extends Name>(name: Option): Options[Option] {
    return readers[name](this.text(name), name, () => {}) as Options[Option];
  }

  /** The warning that the element would give for this attribute. */
  problem(name: Name): string | null {
    let problem: string | null = null;
    readers[name](this.text(name), name, (message) => (problem = message));
    return problem;
  }

  set(changes: Partial<Record<Name, Value>>): void {
    const stored = Object.entries(changes).map(([name, value]) => [name, toStored(value)]);
    this.#props.setAttributes(Object.fromEntries(stored) as Attributes);
  }

  setColor(name: string, color: string | undefined): void {
    const chosen = Object.entries({ ...this.colors, [name]: color }).filter(([, value]) => value);
    this.colors = Object.fromEntries(chosen);
    this.#props.setAttributes({ colors: chosen.length ? this.colors : undefined });
  }
}
