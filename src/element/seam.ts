// Where the full script's extras join the element. Not public: it may change with any version.
import type { ReactiveElement } from 'lit';
import type { Direction } from '../engine/board.js';
import { Languages } from './language/registry.js';
import type { Match } from './match/match.js';
import type { GameOptions } from './options/readers.js';
import type { Additions, Look } from './view/model.js';

export const VERSION = '1.1.0';

/** What an extra is given of one game. */
export interface Port {
  host: ReactiveElement;
  match: Match;
  options(): GameOptions;
  /** Draws the game anew, and has screen readers say this. */
  say(text: string): void;
  addStyles(text: string): void;
}

/** One extra's share in one game. */
export interface Extra {
  additions(look: Look): Additions;
  hint?(): Promise<Direction | null>;
}

export type ExtraClass = new (port: Port) => Extra;

/** What all games of one element class share, and another copy of the script can reach. */
export class Seam {
  readonly version: string = VERSION;
  readonly languages = new Languages();
  /** Each is called when the extras arrive. */
  readonly watchers = new Set<() => void>();
  extras: ExtraClass[] = [];

  join(extras: ExtraClass[]): void {
    if (this.extras.length) return;
    this.extras = extras;
    for (const watcher of this.watchers) watcher();
  }
}

export const SEAM = Symbol.for('game-2048.seam');
export const ownSeam = new Seam();

/** The seam of the element that the page has registered, if that is of this version. */
export function pageSeam(): Seam | undefined {
  const registered = typeof customElements === 'object' && customElements.get('game-2048');
  const seam = registered ? (Reflect.get(registered, SEAM) as Seam | undefined) : ownSeam;
  return seam?.version === VERSION ? seam : undefined;
}

/** Where languages go: to the page's games if they can take them, and to this script's viewers. */
export const sharedSeam = (): Seam => pageSeam() ?? ownSeam;
