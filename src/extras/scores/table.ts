import { Disposables } from '../../element/dom/connection.js';
import { dateAt } from '../../element/match/calendar.js';
import { fingerprint } from '../../engine/random.js';
import { ask, type Failure } from './client.js';
import { newToken, type Entry, type Player } from './player.js';
import type { TableAnswer } from './protocol.js';

const FIRST_RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 300;

export interface TableListener {
  changed(): void;
  /** The server has taken a game. */
  counted(answer: TableAnswer): void;
  refused(failure: Failure): void;
  /** The date of the game on the board; empty if it has none. */
  day(): string;
}

/** One table on its server, and this browser's player in it. */
export class Table {
  answer?: TableAnswer;
  /** Why the last request came to nothing. */
  failure?: Failure;
  readonly player: Player;

  readonly #src: string;
  readonly #listener: TableListener;
  readonly #retry = new Disposables();
  #retrySeconds = FIRST_RETRY_SECONDS;
  /** Requests go one after another, so that a slow answer cannot replace a newer one. */
  #requests = Promise.resolve();
  #isPaused = false;

  constructor(src: string, player: Player, listener: TableListener) {
    this.#src = src;
    this.player = player;
    this.#listener = listener;
  }

  get hasJoined(): boolean {
    return this.player.record.name !== undefined;
  }

  get hasUnsent(): boolean {
    return Object.keys(this.player.record.outbox).length > 0;
  }

  /** Whether this game would be the player's best of its period, as far as is known. */
  isBetter({ day, score, replay }: Entry): boolean {
    if (!score || this.player.record.sent === fingerprint(replay)) return false;
    if (!this.answer?.you) return true;
    const { you, seed, timezone, first, last } = this.answer;
    const date = seed === 'daily' ? day : dateAt(Date.now(), timezone ?? 'UTC');
    const isOtherPeriod = !!first && (date < first || date > last!);
    return isOtherPeriod || score > you.score;
  }

  read(): void {
    this.#enqueue(() => this.#read());
  }

  /** Sends the games that wait, and this one. */
  send(entry?: Entry): void {
    if (entry) this.player.enqueue(entry);
    this.#isPaused = false;
    this.#enqueue(() => this.#sendOutbox());
  }

  /** Sends a game under this name; without one, the game of the player's row, which renames it. */
  join(name: string, entry?: Entry): void {
    const { token = newToken() } = this.player.read();
    this.player.update({ token, name, account: this.answer?.account });
    const { you, day } = this.answer ?? {};
    this.send(entry ?? (you ? { day: day!, score: you.score, replay: you.replay! } : undefined));
  }

  /** Removes the player's row. No more of their games go by themselves. */
  leave(): void {
    this.#enqueue(async () => {
      const { token } = this.player.read();
      const answer = await ask(this.#src, { method: 'DELETE', token, day: this.answer?.day });
      if (answer.ok) this.player.update({ name: undefined, outbox: {}, sent: undefined });
      this.#take(answer);
    });
  }

  /** Ends the retries, until the next `send`. */
  pause(): void {
    this.#isPaused = true;
    this.#retry.dispose();
  }

  #enqueue(request: () => Promise<void>): void {
    this.#requests = this.#requests.then(request).then(() => this.#listener.changed());
  }

  /** Only an open daily table goes by the game's date. */
  get #dayToRead(): string {
    const { seed = 'daily', closes } = this.answer ?? {};
    const day = this.#listener.day();
    return seed === 'daily' && day <= (closes ?? day) ? day : '';
  }

  async #read(): Promise<void> {
    const { token } = this.player.read();
    const day = this.#dayToRead;
    this.#take(await ask(this.#src, { token, day }));
    // Only its first answer tells what kind of table it is.
    if (day && !this.#dayToRead) await this.#read();
  }

  #take(answer: TableAnswer | Failure): void {
    this.failure = answer.ok ? undefined : answer;
    if (!answer.ok) return;
    this.answer = answer;
    const { account, you } = answer;
    const { token = newToken(), account: earlier, name } = this.player.read();
    if (!account || account === earlier) return;
    // A row belongs to its account, in whichever browser. Another account's name and games do not.
    if (earlier) this.player.update({ account, name: you?.name, outbox: {} });
    else if (you || name !== undefined)
      this.player.update({ token, account, name: name ?? you!.name });
  }

  async #sendOutbox(): Promise<void> {
    this.#retry.dispose();
    // Somebody else may have signed in since the games were played.
    if (this.player.read().account && this.hasUnsent) {
      await this.#read();
      if (this.failure) return this.#retryLater(this.failure);
    }
    for (const [, entry] of Object.entries(this.player.read().outbox)) {
      const { token, name } = this.player.read();
      if (name === undefined) return;
      const answer = await ask(this.#src, {
        method: 'POST',
        token,
        body: { name, replay: entry.replay },
      });
      if (!answer.ok && !answer.isFinal) return this.#retryLater(answer);
      this.#retrySeconds = FIRST_RETRY_SECONDS;
      await this.#settle(entry, answer);
    }
  }

  async #settle(entry: Entry, answer: TableAnswer | Failure): Promise<void> {
    this.failure = undefined;
    if (!answer.ok && answer.reason === 'bad-name') {
      // The game waits for another name.
      this.player.update({ name: this.answer?.you?.name });
      return this.#listener.refused(answer);
    }
    this.player.dequeue(entry, fingerprint(entry.replay));
    const isRenaming = entry.replay === this.answer?.you?.replay;
    if (answer.ok && answer.first === this.answer?.first) this.#take(answer);
    else await this.#read();
    if (!answer.ok) this.#listener.refused(answer);
    else if (!isRenaming) this.#listener.counted(answer);
  }

  #retryLater(failure: Failure): void {
    this.failure = failure;
    if (this.#isPaused || failure.reason === 'sign-in') return;
    this.#retry.setTimeout(() => this.send(), this.#retrySeconds * 1000);
    this.#retrySeconds = Math.min(2 * this.#retrySeconds, LONGEST_RETRY_SECONDS);
  }
}
