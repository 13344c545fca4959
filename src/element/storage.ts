// localStorage under the game's own prefix. It may be blocked or full, and play must go on.

export const PREFIX = 'game-2048:';

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readItem(key: string): string | null {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** Tells whether the value was stored. */
export function writeItem(key: string, value: string): boolean {
  return !!attempt((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  });
}

export function removeItem(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function keysStartingWith(start: string): string[] {
  return (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
