import type { EventFields, EventType, Game2048Detail } from './match/events.js';

type GameEvent<Type extends EventType> = CustomEvent<Game2048Detail & EventFields[Type]>;

export interface Game2048EventMap {
  beforemove: GameEvent<'beforemove'>;
  move: GameEvent<'move'>;
  undo: GameEvent<'undo'>;
  revive: GameEvent<'revive'>;
  restart: GameEvent<'restart'>;
  hint: GameEvent<'hint'>;
  share: GameEvent<'share'>;
  score: GameEvent<'score'>;
  win: GameEvent<'win'>;
  lose: GameEvent<'lose'>;
  statechange: GameEvent<'statechange'>;
}

type WithNative<Events> = Omit<HTMLElementEventMap, keyof Events> & Events;

/** addEventListener and removeEventListener, with an element's own events known by name. */
export interface ListenerMethod<Target, Events, Options> {
  <Type extends keyof WithNative<Events>>(
    type: Type,
    listener: (this: Target, event: WithNative<Events>[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

/** Fires an event at once, and tells whether no listener cancelled it. */
export function fire(target: EventTarget, type: string, detail: object): boolean {
  const cancelable = type === 'beforemove' || type === 'share';
  const init = { detail, bubbles: true, composed: true, cancelable };
  return target.dispatchEvent(new CustomEvent(type, init));
}
