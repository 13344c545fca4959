import { verify } from 'game-2048-element/engine';

const HOUR = 3_600_000;
const MAX_NAME_LENGTH = 24;
const MAX_ENTRIES = 50;

/** The dates that are today somewhere on Earth: `seed="daily"` goes by the player's own. */
function openDays() {
  return [-12, 0, 14].map((offset) =>
    new Date(Date.now() + offset * HOUR).toISOString().slice(0, 10),
  );
}

const refuse = (reason, message) => ({ ok: false, reason, message });

/** Each day's best games, one for each name, in memory. */
export class Table {
  #days = new Map();

  entriesOf(day) {
    return this.#days.get(day) ?? [];
  }

  /** Takes nothing on trust but the name: the score comes from playing the replay. */
  submit({ name, day, replay }) {
    if (typeof name !== 'string' || !name.trim() || name.length > MAX_NAME_LENGTH) {
      return refuse('bad-name', `The name must be text of 1 to ${MAX_NAME_LENGTH} characters.`);
    }
    const days = openDays();
    if (!days.includes(day))
      return refuse('bad-day', `The day must be today's date, such as ${days[1]}.`);
    const verdict = verify(replay, { seed: day });
    if (!verdict.ok) return verdict;
    if (verdict.status === 'playing')
      return refuse('unfinished', 'The game is neither won nor lost.');

    const entry = {
      name: name.trim(),
      score: verdict.score,
      moves: verdict.moves,
      replay: replay.trim(),
    };
    const ranked = [...this.entriesOf(day), entry].sort((a, b) => b.score - a.score);
    const isBestOfName = (one) => one === ranked.find((other) => other.name === one.name);
    this.#days.set(day, ranked.filter(isBestOfName).slice(0, MAX_ENTRIES));
    for (const old of this.#days.keys()) if (!days.includes(old)) this.#days.delete(old);
    return { ok: true, score: verdict.score };
  }
}
