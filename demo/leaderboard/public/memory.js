// What the page remembers between visits. It reads storage each time, because tabs share it.

const PREFIX = 'daily-2048:';

/** What storage would not take, which then lasts as long as the page. */
const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const outlastsPage = (key) => !unsaved.has(key);
