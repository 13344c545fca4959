// How the full script's extras plug into the element. Not public: it may change with any version.
import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import type { AllStrings } from './language/en.js';
import { Languages } from './language/registry.js';
import type { Match } from './match/match.js';
import type { GameOptions } from './options/readers.js';
import type { Appearance, PluginContent } from './view/model.js';

export const VERSION = '1.2.0';

/** What a plugin is given of one game. */
export interface PluginContext {
  host: ReactiveElement;
  match: Match;
  options(): GameOptions;
  /** Has the game ask for `challenge` again. */
  reconfigure(): void;
  /** Renders the game, and has screen readers say this text. */
  announce(key?: keyof AllStrings): void;
  addStyles(css: string): void;
}

/** Each game has an instance of each plugin. */
export interface Plugin {
  /** What it adds to the next render. */
  content(appearance: Appearance): PluginContent;
  hint?(): Promise<Direction | null>;
  /** The seed of a challenge to play in place of the reader's own game. */
  challenge?(): string | undefined;
}

export type PluginClass = new (context: PluginContext) => Plugin;

/** It hangs on the element's class, so that the full script can add to games of the small one. */
export class PluginRegistry {
  readonly version: string = VERSION;
  readonly languages = new Languages();
  /** Each is called when the plugins arrive. */
  readonly listeners = new Set<() => void>();
  plugins: PluginClass[] = [];

  register(plugins: PluginClass[]): void {
    if (this.plugins.length) return;
    this.plugins = plugins;
    for (const listener of this.listeners) listener();
  }
}

export const REGISTRY = Symbol.for('game-2048.plugins');
export const ownRegistry = new PluginRegistry();

/** The registry of the element that the page has defined, if that is of this version. */
export function pageRegistry(): PluginRegistry | undefined {
  const defined = typeof customElements === 'object' && customElements.get('game-2048');
  const registry = defined ? (Reflect.get(defined, REGISTRY) as PluginRegistry) : ownRegistry;
  return registry?.version === VERSION ? registry : undefined;
}

/** The languages of the page's games, or this script's own if those are of another version. */
export const sharedLanguages = (): Languages => (pageRegistry() ?? ownRegistry).languages;
