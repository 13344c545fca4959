export const PREFIX = 'game-2048:';

/** One page's view of the site's storage. Other tabs may act between any two calls. */
export interface Store {
  read(key: string): string | null;
  /** Reads a key of another program, which lacks our prefix. */
  readForeign(key: string): string | null;
  /** Tells whether the value was stored. */
  write(key: string, value: string): boolean;
  remove(key: string): void;
  keys(start: string): string[];
}

/** A web storage under the game's own prefix. It may be blocked or full, and play must go on. */
export function storeOn(open: () => Storage): Store {
  function attempt<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
    try {
      return use(open());
    } catch {
      return otherwise;
    }
  }

  return {
    read: (key) => attempt((storage) => storage.getItem(PREFIX + key), null),
    readForeign: (key) => attempt((storage) => storage.getItem(key), null),
    write: (key, value) =>
      attempt((storage) => {
        storage.setItem(PREFIX + key, value);
        return true;
      }, false),
    remove: (key) => attempt((storage) => storage.removeItem(PREFIX + key), undefined),
    keys: (start) =>
      attempt((storage) => Object.keys(storage), [])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** For `storage="off"`: it holds nothing and takes nothing. */
export const NO_STORE: Store = {
  read: () => null,
  readForeign: () => null,
  write: () => false,
  remove() {},
  keys: () => [],
};

/** A stored whole number, or 0 if it is missing or damaged. */
export const toCount = (text: string | null): number =>
  text !== null && /^\d{1,15}$/.test(text) ? Number(text) : 0;

/** A JSON array, for a key. Written by hand, because old libraries give arrays a broken toJSON. */
export const listKey = (...parts: (string | null)[]): string =>
  `[${parts.map((part) => JSON.stringify(part)).join()}]`;
