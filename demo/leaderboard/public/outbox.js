import { sendEntry } from './api.js';
import { outlastsPage, recall, remember } from './memory.js';

const KEY = 'outbox';

const isEntry = (value) =>
  typeof value?.day === 'string' && typeof value.replay === 'string' && value.score >= 0;
const isSame = (a, b) => a.replay === b.replay && a.name === b.name;

/**
 * Finished games, as `{ day, score, replay, name }`, from before they are sent until the server
 * has counted or refused them. Only a day's best is kept, as only that one counts.
 */
export class Outbox {
  #onOutcome;
  #isSending = false;

  /** `onOutcome` gets `{ state, entry, answer }`: sending, then counted, refused or failed. */
  constructor(onOutcome) {
    this.#onOutcome = onOutcome;
  }

  get entries() {
    const entries = recall(KEY);
    return Array.isArray(entries) ? entries.filter(isEntry) : [];
  }

  get outlastsPage() {
    return outlastsPage(KEY);
  }

  add(entry) {
    const waiting = this.entries.find(({ day }) => day === entry.day);
    const best = waiting?.score > entry.score ? { ...waiting, name: entry.name } : entry;
    remember(KEY, [...this.entries.filter(({ day }) => day !== entry.day), best]);
    this.#onOutcome({ state: 'sending', entry: best });
    this.send();
  }

  /** Tries each entry once, also those that are added meanwhile. */
  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    const failed = [];
    const next = () => this.entries.find((entry) => !failed.some((old) => isSame(old, entry)));
    for (let entry = next(); entry; entry = next()) {
      this.#onOutcome({ state: 'sending', entry });
      const answer = await sendEntry(entry);
      if (answer.ok || answer.isFinal) {
        this.#remove(entry);
        this.#onOutcome({ state: answer.ok ? 'counted' : 'refused', entry, answer });
      } else {
        failed.push(entry);
        this.#onOutcome({ state: 'failed', entry, answer });
      }
    }
    this.#isSending = false;
  }

  #remove(entry) {
    remember(
      KEY,
      this.entries.filter((other) => !isSame(other, entry)),
    );
  }
}
