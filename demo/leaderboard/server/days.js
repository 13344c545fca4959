import { Refusal } from './refusal.js';

const HOUR = 3_600_000;

/** `seed="daily"` goes by the player's own date, in any time zone. In hours from UTC. */
const EASTMOST = 14;
const WESTMOST = -12;

/** For a game that outlasts midnight, and a score that waits for a connection. */
const HOURS_OF_GRACE = 24;

const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The value if it is a date, as YYYY-MM-DD. */
export function readDay(day) {
  const time = typeof day === 'string' ? Date.parse(day) : NaN;
  if (!Number.isNaN(time) && dateAt(time) === day) return day;
  throw new Refusal(422, 'bad-day', `The day must be a date, such as ${dateAt(Date.now())}.`);
}

/** Refuses a day whose table takes no games now. */
export function assertOpen(day) {
  const now = Date.now();
  if (day > dateAt(now + EASTMOST * HOUR)) {
    throw new Refusal(422, 'bad-day', `${day} has not begun anywhere. Check your device's date.`);
  }
  if (day < dateAt(now + (WESTMOST - HOURS_OF_GRACE) * HOUR)) {
    throw new Refusal(422, 'bad-day', `The table of ${day} is closed.`);
  }
}
