import { LitElement } from 'lit';
import { settleRules } from '../engine/rules.js';
import { defaultOptions, OPTION_NAMES, readOption } from './options.js';
import type { Keys, OptionInput, Options, Theme } from './options.js';
import { readItem, writeItem } from './storage.js';
import { readStrings, type Strings } from './strings.js';

/**
 * The element's attributes and their properties. These are not Lit's reactive properties,
 * because a new value has to take effect at once, not at the next render.
 */
export abstract class Configurable extends LitElement {
  static override get observedAttributes(): string[] {
    return OPTION_NAMES;
  }

  #options = defaultOptions();
  /** Values as they were given, so that a framework that repeats a bad one gets one warning. */
  readonly #given = new Map<string, unknown>();
  /** Attributes from before the upgrade that a property has overruled. */
  readonly #overruled = new Set<string>();
  #strings: Partial<Strings> = {};
  /** Sound as it is now. Until the first render, it follows from the options and storage. */
  #sound?: boolean;

  /** @internal */
  protected get options(): Options {
    return this.#options;
  }

  /** @internal */
  protected abstract optionsChanged(before: Options, soundChanged: boolean): void;

  /**
   * Takes up properties that were set before the script arrived, and now hide the accessors.
   * @internal
   */
  protected adoptEarlyProperties(): void {
    for (const name of [...OPTION_NAMES, 'strings']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
      if (this.hasAttribute(name)) this.#overruled.add(name);
    }
  }

  /** @internal */
  protected toggleSound(): void {
    this.#sound = !this.sound;
    if (this.storage !== 'off') writeItem('sound', this.#sound ? 'on' : 'off');
  }

  /** @internal */
  override attributeChangedCallback(
    name: keyof Options,
    old: string | null,
    value: string | null,
  ): void {
    if (!this.#overruled.delete(name) && value !== old) this.#set(name, value);
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#sound = this.sound;
  }

  #set(name: keyof Options, input: unknown): void {
    const before = this.#options;
    const soundBefore = this.#sound;
    if (!Object.is(this.#given.get(name), input)) {
      this.#given.set(name, input);
      this.#options = { ...before, [name]: readOption(name, input) };
    }
    if (name === 'sound' && this.hasUpdated) this.#sound = !!this.#options.sound;
    this.requestUpdate();
    this.optionsChanged(before, this.#sound !== soundBefore);
  }

  /**
   * Whether moves make a sound. Follows the player's toggle, whose last choice wins at the next
   * load unless the attribute says off.
   * @attr
   */
  get sound(): boolean {
    if (this.#sound !== undefined) return this.#sound;
    const { sound, storage } = this.#options;
    const choice = storage === 'off' || sound === false ? null : readItem('sound');
    return choice === 'on' || (choice !== 'off' && !!sound);
  }
  set sound(value: boolean | OptionInput) {
    this.#set('sound', value);
  }

  /**
   * Text of up to 256 characters that decides the game, or `daily`. Null for a random game.
   * @attr
   */
  get seed(): string | null {
    return this.#options.seed;
  }
  set seed(value: OptionInput) {
    this.#set('seed', value);
  }

  /**
   * The number of rows, 3 to 8.
   * @attr
   */
  get rows(): number {
    return settleRules(this.#options).rows;
  }
  set rows(value: OptionInput) {
    this.#set('rows', value);
  }

  /**
   * The number of columns, 3 to 8.
   * @attr
   */
  get columns(): number {
    return settleRules(this.#options).columns;
  }
  set columns(value: OptionInput) {
    this.#set('columns', value);
  }

  /**
   * The winning tile: a power of two from 8 to 131072.
   * @attr
   */
  get goal(): number {
    return this.#options.goal;
  }
  set goal(value: OptionInput) {
    this.#set('goal', value);
  }

  /**
   * The odds that a new tile is a 4: 0 to 1 in steps of 0.01.
   * @attr
   */
  get fours(): number {
    return this.#options.fours;
  }
  set fours(value: OptionInput) {
    this.#set('fours', value);
  }

  /**
   * A start position, such as `2 2 0/0 0 0/0 0 4`. It sets the size of the board.
   * @attr
   */
  get start(): string | null {
    return this.#options.start;
  }
  set start(value: OptionInput) {
    this.#set('start', value);
  }

  /**
   * How many undos a game allows; `Infinity` for no limit.
   * @attr
   */
  get undos(): number {
    return this.#options.undos;
  }
  set undos(value: OptionInput) {
    this.#set('undos', value);
  }

  /**
   * How many revives a game allows; `Infinity` for no limit.
   * @attr
   */
  get revives(): number {
    return this.#options.revives;
  }
  set revives(value: OptionInput) {
    this.#set('revives', value);
  }

  /**
   * `light`, `dark`, or `auto` to follow the system.
   * @attr
   */
  get theme(): Theme {
    return this.#options.theme;
  }
  set theme(value: Theme | null | undefined) {
    this.#set('theme', value);
  }

  /**
   * `focus` to take keys only while focused, or `page` to take them outside controls too.
   * @attr
   */
  get keys(): Keys {
    return this.#options.keys;
  }
  set keys(value: Keys | null | undefined) {
    this.#set('keys', value);
  }

  /**
   * A name for the save slot, or `off` to leave storage alone.
   * @attr
   */
  get storage(): string | null {
    return this.#options.storage;
  }
  set storage(value: OptionInput) {
    this.#set('storage', value);
  }

  /** Texts that replace the built-in ones. They are shown as text, never as HTML. */
  get strings(): Partial<Strings> {
    return { ...this.#strings };
  }
  set strings(value: Partial<Strings> | null | undefined) {
    this.#strings = readStrings(value);
    this.requestUpdate();
  }
}
