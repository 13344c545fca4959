// Holds one table's state, and carries out what it asks for: storing, requests and retries.
import { Disposables } from '../../element/dom/connection.js';
import { ask } from './client.js';
import { nextState, type ScoresEvent } from './next-state.js';
import { currentPlayer } from './players.js';
import { INITIAL_STATE, type State } from './state.js';
import type { PlayerStorage } from './storage.js';

const FIRST_RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 300;

interface SessionListener {
  changed(state: State): void;
  /** The server has taken a game. */
  counted(detail: { rank: number; players: number; score: number }): void;
}

/** The page makes a player's token, so that it is the same at a retry whose first answer was lost. */
export const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** A move that does not end the game changes nothing in the table, so it skips storage and renders. */
const isMoveInMidGame = (event: ScoresEvent): boolean =>
  event.type === 'played' && event.cause === 'move' && !event.board?.isEnded;

export class Session {
  state = INITIAL_STATE;

  readonly #address: string;
  readonly #storage: PlayerStorage;
  readonly #listener: SessionListener;
  readonly #retry = new Disposables();
  #isAsking = false;
  #isPaused = true;

  constructor(address: string, storage: PlayerStorage, listener: SessionListener) {
    this.#address = address;
    this.#storage = storage;
    this.#listener = listener;
  }

  readonly dispatch = (event: ScoresEvent): void => {
    const isQuiet = isMoveInMidGame(event);
    // Tabs share the players, so they are read again before each change.
    if (!isQuiet) this.readStorage();
    const { players } = this.state;
    this.state = nextState(this.state, event);
    if (!isQuiet) {
      const hasChanged = JSON.stringify(this.state.players) !== JSON.stringify(players);
      if (hasChanged) this.#storage.write(this.state.players);
      this.#listener.changed(this.state);
    }
    void this.#makeRequests();
  };

  readStorage(): void {
    this.state = nextState(this.state, { type: 'stored', players: this.#storage.read() });
    this.#listener.changed(this.state);
    void this.#makeRequests();
  }

  /** Stops the retries while the element is off the page. Waiting games stay in storage. */
  pause(): void {
    this.#isPaused = true;
    this.#retry.dispose();
  }

  resume(): void {
    this.#isPaused = false;
    this.dispatch({ type: 'refresh' });
  }

  async #makeRequests(): Promise<void> {
    if (this.#isAsking || !this.state.requests.length) return;
    this.#isAsking = true;
    this.#retry.dispose();
    // Events come in bursts, as when a page opens, and one read can serve them all.
    await Promise.resolve();
    while (this.state.requests.length) {
      const [request] = this.state.requests;
      this.state = nextState(this.state, { type: 'requested' });
      const answer = await ask(this.#address, request);
      this.dispatch({ type: 'answered', request, answer, now: Date.now(), newToken: newToken() });
      const isOwn = request.token === currentPlayer(this.state.players)?.token;
      if (request.kind === 'send' && isOwn && answer.ok && answer.you) {
        const { rank, score } = answer.you;
        this.#listener.counted({ rank, players: answer.players, score });
      }
    }
    this.#isAsking = false;
    this.#retryLater();
  }

  /** Only a game that waits is tried again. The table itself is never polled. */
  #retryLater(): void {
    const { failure, failedSends, isReadonly } = this.state;
    if (!failure || !failedSends || isReadonly || this.#isPaused) return;
    const seconds = Math.min(FIRST_RETRY_SECONDS * 2 ** (failedSends - 1), LONGEST_RETRY_SECONDS);
    this.#retry.setTimeout(() => this.dispatch({ type: 'refresh' }), seconds * 1000);
  }
}
