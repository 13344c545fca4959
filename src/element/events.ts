import type { Direction } from '../engine/board.js';
import type { GameState } from '../engine/game.js';

/** What the `detail` of every event holds. */
export interface Game2048Detail extends GameState {
  best: number;
}

export interface Game2048EventMap {
  beforemove: CustomEvent<Game2048Detail & { direction: Direction }>;
  move: CustomEvent<Game2048Detail & { direction: Direction }>;
  undo: CustomEvent<Game2048Detail>;
  revive: CustomEvent<Game2048Detail>;
  restart: CustomEvent<Game2048Detail>;
  score: CustomEvent<Game2048Detail & { delta: number }>;
  win: CustomEvent<Game2048Detail & { replay: string }>;
  lose: CustomEvent<Game2048Detail & { replay: string }>;
  statechange: CustomEvent<Game2048Detail>;
}

export type EventType = keyof Game2048EventMap;

type AllEvents = Omit<HTMLElementEventMap, EventType> & Game2048EventMap;

/** addEventListener and removeEventListener, with the game's events known by name. */
export interface ListenerMethod<Target, Options> {
  <Type extends keyof AllEvents>(
    type: Type,
    listener: (this: Target, event: AllEvents[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

/** Fires an event at once, and tells whether no listener cancelled it. */
export function fire(target: EventTarget, type: EventType, detail: Game2048Detail): boolean {
  const init = { detail, bubbles: true, composed: true, cancelable: type === 'beforemove' };
  return target.dispatchEvent(new CustomEvent(type, init));
}

/** Delivers events in order, also when a listener acts and so causes more. */
export interface EventQueue {
  add(type: EventType, detail: Game2048Detail): void;
  deliver(): void;
}

export function createEventQueue(target: EventTarget): EventQueue {
  const waiting: [EventType, Game2048Detail][] = [];
  let delivering = false;
  return {
    add: (...event) => waiting.push(event),
    deliver() {
      if (delivering) return;
      delivering = true;
      while (waiting.length) fire(target, ...waiting.shift()!);
      delivering = false;
    },
  };
}
