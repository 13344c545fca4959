/**
 * Replaces this page's `localStorage` by a view of the keys that begin with `prefix`. Each example
 * then has its own save, best score and statistics, although its code runs unchanged.
 */
export function prefixStorage(prefix: string): void {
  const original = Object.getOwnPropertyDescriptor(window, 'localStorage')!;
  // The real storage is opened at each use, because opening it throws where it is blocked.
  const real = (): Storage => original.get!.call(window) as Storage;
  const methods = {
    getItem: (key: string) => real().getItem(prefix + key),
    setItem: (key: string, value: string) => real().setItem(prefix + key, value),
    removeItem: (key: string) => real().removeItem(prefix + key),
  };
  // The game lists its saves with Object.keys, which needs these two traps.
  const value = new Proxy(methods, {
    ownKeys: () =>
      Object.keys(real())
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
  Object.defineProperty(window, 'localStorage', { value });
}
