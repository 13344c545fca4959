// How the full script's extras plug into the element. Not public: it may change with any version.
import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import type { AllStrings } from './language/en.js';
import { Languages } from './language/registry.js';
import type { Action } from './match/action.js';
import type { LoadResult, Match } from './match/match.js';
import type { GameOptions } from './options/readers.js';
import type { Appearance, Controls, PluginContent } from './view/model.js';

export const VERSION = '1.2.0';

/** A player's games under one set of rules and one `storage` name. */
export interface Game2048Statistics {
  played: number;
  won: number;
  best: number;
  streak: number;
  longestStreak: number;
  /** For each tile, the number of games in which it was the highest. */
  topTiles: Record<number, number>;
}

/** What a plugin is given of one game. */
export interface PluginContext {
  host: ReactiveElement;
  match: Match;
  controls: Controls;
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
  content?(appearance: Appearance): PluginContent;
  /** Hears of an action after it is saved and before its events. */
  played?(action: Action, before: Game): void;
  statistics?(): Game2048Statistics | null;
  backup?(): string;
  /** Undefined for a text that is not of its kind. */
  load?(text: unknown): LoadResult | undefined;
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
