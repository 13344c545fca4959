import type { Direction } from '../../engine/board.js';
import { describe, hasJustWon, statusOf, type GameState } from '../../engine/game.js';
import { toReplay } from '../../engine/replay.js';
import type { Action } from './action.js';
import type { SavedGame } from './saved-game.js';

/** What the `detail` of every event holds. */
export interface Game2048Detail extends GameState {
  best: number;
}

/** Why the state changed: an action, a restored save, an option, the sound, or another tab. */
export type Cause = Action['type'] | 'restore' | 'options' | 'sound' | 'sync';

/** What each event's `detail` holds besides the state. */
export interface EventFields {
  beforemove: { direction: Direction };
  move: { direction: Direction };
  undo: unknown;
  revive: unknown;
  restart: { previous: Game2048Detail };
  hint: { direction: Direction };
  share: { text: string };
  score: { delta: number };
  win: { replay: string };
  lose: { replay: string };
  statechange: { cause: Cause };
}

export type EventType = keyof EventFields;

/** Fires an event at once. Gives false if a listener cancelled it. */
export type Dispatch = (type: EventType, detail: Game2048Detail) => boolean;

/** The causes that have an event of their own name. */
const OWN_EVENTS: Cause[] = ['move', 'undo', 'revive', 'restart', 'hint'];

/** Turns each change into the host's events, in order, also when a listener acts and causes more. */
export class MatchEvents {
  /** Whether a `beforemove` listener is running. No other action is allowed meanwhile. */
  isBeforeMove = false;

  readonly #dispatch: Dispatch;
  readonly #getSaved: () => SavedGame;
  readonly #queue: [EventType, Game2048Detail][] = [];
  #isDispatching = false;
  /** Events wait for `start`, so that the host has time to add its listeners. */
  #isStarted = false;
  #causeBeforeStart?: Cause;
  /** The score that `score` events have added up to. */
  #score = 0;

  constructor(dispatch: Dispatch, getSaved: () => SavedGame) {
    this.#dispatch = dispatch;
    this.#getSaved = getSaved;
  }

  detail(fields?: object): Game2048Detail {
    const { game, best } = this.#getSaved();
    return { ...describe(game), best, ...fields };
  }

  /** Reports what was stored, once. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    const { isPlayed, best } = this.#getSaved();
    const cause = isPlayed || best ? 'restore' : this.#causeBeforeStart;
    if (cause) this.emit(cause);
  }

  /** Fires `beforemove`, and tells whether the move may be made. */
  allowMove(direction: Direction): boolean {
    const { game } = this.#getSaved();
    this.isBeforeMove = true;
    const isAllowed = this.#dispatch('beforemove', this.detail({ direction }));
    this.isBeforeMove = false;
    // A listener may also have switched to another game, to which this move does not belong.
    if (isAllowed && this.#getSaved().game === game) return true;
    this.#dispatchQueue();
    return false;
  }

  /** `fields` go into the cause's own event. */
  emit(cause: Cause, fields?: object): void {
    if (!this.#isStarted) {
      this.#causeBeforeStart = cause;
      return;
    }
    const { game } = this.#getSaved();
    const delta = game.position.score - this.#score;
    this.#score += delta;
    if (OWN_EVENTS.includes(cause)) this.#enqueue(cause as EventType, fields);
    if (delta) this.#enqueue('score', { delta });
    if (cause === 'move') {
      if (hasJustWon(game.position)) this.#enqueue('win', { replay: toReplay(game) });
      if (statusOf(game) === 'lost') this.#enqueue('lose', { replay: toReplay(game) });
    }
    this.#enqueue('statechange', { cause });
    this.#dispatchQueue();
  }

  #enqueue(type: EventType, fields?: object): void {
    this.#queue.push([type, this.detail(fields)]);
  }

  #dispatchQueue(): void {
    if (this.#isDispatching || this.isBeforeMove) return;
    this.#isDispatching = true;
    while (this.#queue.length) this.#dispatch(...this.#queue.shift()!);
    this.#isDispatching = false;
  }
}
