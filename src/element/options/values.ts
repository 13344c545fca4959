import type { ReactiveElement } from 'lit';
import { QUOTED } from '../../engine/reading.js';
import { warn } from '../dom/warn.js';

/** Gives an option's value, and its default for null. `complain` hears what is wrong with it. */
export type OptionReader<Value> = (
  input: unknown,
  name: string,
  complain: (message: string) => void,
) => Value;

/** What HTML leaves of `win=“Use CAKE10”`: one word, with a curly quote that is never closed. */
const isCutAtSpace = (text: string): boolean =>
  /^[\u201c-\u201e][^\s\u201c-\u201e]*$/.test(text) && !QUOTED.test(text);

/** Ends the complaint about a value of which no part is used. */
export const IGNORED = 'This value is ignored.';

export type OptionReaders<Options> = { [Name in keyof Options]: OptionReader<Options[Name]> };

/**
 * The values behind an element's attributes and their properties. These are not Lit's reactive
 * properties, because a value takes effect at once, also one set before the script arrived.
 */
export class OptionValues<Options extends object> {
  /** Each change replaces this object, so comparing two of them by identity shows a change. */
  values: Options;

  readonly #host: ReactiveElement;
  readonly #readers: OptionReaders<Options>;
  readonly #changed: (name: keyof Options) => void;
  /**
   * The last warning for each option. A framework sets a bad value at every render, and should get
   * one warning.
   */
  readonly #complaints = new Map<string, string>();
  /**
   * Attributes to ignore once, because a script set their property before the element was defined.
   */
  readonly #overruled = new Set<string>();

  constructor(
    host: ReactiveElement,
    readers: OptionReaders<Options>,
    changed: (name: keyof Options) => void,
  ) {
    this.#host = host;
    this.#readers = readers;
    this.#changed = changed;
    const names = Object.keys(readers) as (keyof Options & string)[];
    const defaults = names.map((name) => [name, this.#read(name, null)]);
    this.values = Object.fromEntries(defaults) as Options;
  }

  set(name: keyof Options & string, input: unknown): void {
    this.values = { ...this.values, [name]: this.#read(name, input) };
    this.#host.requestUpdate();
    this.#changed(name);
  }

  /** Tells whether the attribute is one of these options. */
  setFromAttribute(name: string, old: string | null, text: string | null): boolean {
    if (!Object.hasOwn(this.#readers, name)) return false;
    const isOverruled = this.#overruled.delete(name);
    if (isOverruled || text === old) return true;
    if (isCutAtSpace(text ?? '')) {
      const advice = 'HTML needs straight quotes around a value that has spaces';
      warn(
        `Only the first word of ${name} is used. ${advice}, and not curly ones.`,
        this.#host.localName,
      );
    }
    this.set(name as keyof Options & string, text);
    return true;
  }

  /**
   * A property that was set before the element was defined hides its accessor. This passes its
   * value to the accessor.
   */
  adoptEarlyProperties(): void {
    const host = this.#host;
    for (const name of Object.keys(this.#readers)) {
      if (!Object.hasOwn(host, name)) continue;
      const value: unknown = Reflect.get(host, name);
      Reflect.deleteProperty(host, name);
      Reflect.set(host, name, value);
      if (host.hasAttribute(name)) this.#overruled.add(name);
    }
  }

  #read(name: keyof Options & string, input: unknown): unknown {
    let complaint = '';
    const value = this.#readers[name](input, name, (message) => (complaint = message));
    if (complaint && complaint !== this.#complaints.get(name))
      warn(complaint, this.#host.localName);
    this.#complaints.set(name, complaint);
    return value;
  }
}
