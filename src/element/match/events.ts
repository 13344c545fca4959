import type { Direction } from '../../engine/board.js';
import type { GameState } from '../../engine/game.js';
import type { Happening } from './trail.js';

/** What the `detail` of every event holds. */
export interface Game2048Detail extends GameState {
  best: number;
}

/** Why the state changed: an action, or something that is none. */
export type Cause = Happening['type'] | 'restore' | 'options' | 'sound' | 'sync';

/** What each event's `detail` holds besides the state. */
export interface EventExtras {
  beforemove: { direction: Direction };
  move: { direction: Direction };
  undo: unknown;
  revive: unknown;
  restart: { previous: Game2048Detail };
  hint: { direction: Direction };
  score: { delta: number };
  win: { replay: string };
  lose: { replay: string };
  statechange: { cause: Cause };
}

export type EventType = keyof EventExtras;

/** Tells the host at once. Gives false if it cancelled the event. */
export type Dispatch = (type: EventType, detail: Game2048Detail) => boolean;

/** Delivers events in order, also when a listener acts and so causes more. */
export class EventQueue {
  /** Whether the host is being asked about a move, which nothing may overtake. */
  isAsking = false;

  readonly #dispatch: Dispatch;
  readonly #waiting: [EventType, Game2048Detail][] = [];
  #isDelivering = false;

  constructor(dispatch: Dispatch) {
    this.#dispatch = dispatch;
  }

  add(type: EventType, detail: Game2048Detail): void {
    this.#waiting.push([type, detail]);
  }

  /** Fires `beforemove`, and tells whether the move may be made. */
  ask(detail: Game2048Detail): boolean {
    this.isAsking = true;
    const isAllowed = this.#dispatch('beforemove', detail);
    this.isAsking = false;
    return isAllowed;
  }

  deliver(): void {
    if (this.#isDelivering || this.isAsking) return;
    this.#isDelivering = true;
    while (this.#waiting.length) this.#dispatch(...this.#waiting.shift()!);
    this.#isDelivering = false;
  }
}
