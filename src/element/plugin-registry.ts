// How extras plug into the element. This is not public, and may change with any version.
import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import type { AllStrings } from './language/en.js';
import { Languages } from './language/registry.js';
import type { Action } from './match/action.js';
import type { LoadResult, Match } from './match/match.js';
import type { GameOptions } from './options/readers.js';
import { REGISTRY } from './registry-key.js';
import type { Appearance, Controls, PluginContent } from './view/model.js';

export const VERSION = '1.3.0';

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
  /** This game's plugins, by name. */
  plugins(): ReadonlyMap<string, Plugin>;
  /** Makes the game ask its plugins for a `challenge` again, and switch to that game. */
  reconfigure(): void;
  /** Renders the game, and makes screen readers say this text. */
  announce(key?: keyof AllStrings): void;
  addStyles(css: string): void;
}

/**
 * Each game has its own instance of each plugin. Every plugin is asked for `content` and hears
 * `played`. For the other methods, the game takes the first answer that is not undefined.
 */
export interface Plugin {
  /** What the plugin adds to the next render. */
  content?(appearance: Appearance): PluginContent;
  /** Hears of an action after it is saved and before its events. */
  played?(action: Action, before: Game): void;
  /** A few words about the finished game, for the text that Share writes. */
  sharedLine?(appearance: Appearance): string | undefined;
  statistics?(): Game2048Statistics | null;
  backup?(): string;
  /** Gives undefined for a text that this plugin does not read. */
  load?(text: unknown): LoadResult | undefined;
  hint?(): Promise<Direction | null>;
  /** The seed of a challenge to play in place of the reader's own game. */
  challenge?(): string | undefined;
}

export interface PluginClass {
  new (context: PluginContext): Plugin;
  /** Buttons with a lower number come first, in whichever order the modules were loaded. */
  readonly order: number;
}

/** The plugins and languages of a page. A second script adds to the registry of the first. */
export class PluginRegistry {
  readonly version: string = VERSION;
  readonly languages = new Languages();
  readonly plugins = new Map<string, PluginClass>();
  /** What extras hand to each other, by name. Each may have come in a bundle of its own. */
  readonly shared: Record<string, unknown> = {};
  /** Each listener is called after a plugin has been registered. */
  readonly listeners = new Set<() => void>();

  /** Two scripts may bring the same plugin. The first one stays. */
  register(name: string, plugin: PluginClass): void {
    if (this.plugins.has(name)) return;
    this.plugins.set(name, plugin);
    for (const listener of this.listeners) listener();
  }
}

export const ownRegistry = new PluginRegistry();

/** The registry of the element that the page has defined, if that is of this version. */
export function pageRegistry(): PluginRegistry | undefined {
  const defined = typeof customElements === 'object' && customElements.get('game-2048');
  const registry = defined ? (Reflect.get(defined, REGISTRY) as PluginRegistry) : ownRegistry;
  return registry?.version === VERSION ? registry : undefined;
}

/** The languages of the page's games, or this script's own if those are of another version. */
export const sharedLanguages = (): Languages => (pageRegistry() ?? ownRegistry).languages;

/** Who played the game that is on the board, and when. */
export interface Provenance {
  /** False for a game that came from `load` with a replay or snapshot, which may be anybody's. */
  isOwn: boolean;
  /** The time of its last action, in milliseconds since 1970; 0 if there was none. */
  playedAt: number;
}

export const PROVENANCE = Symbol.for('game-2048.provenance');
