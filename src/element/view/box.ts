import type { ReactiveElement } from 'lit';
import { whileConnected } from '../page/connection.js';

/** Hosts that were attached, and whose `display` has not been read since. */
const unread = new Set<Element>();
const answers = new WeakMap<Element, boolean>();

/** Gives the way to ask whether the page has taken the host's box away, as `display: inline` does. */
export function followBox(host: ReactiveElement): () => boolean {
  whileConnected(host, (scope) => {
    unread.add(host);
    scope.onEnd(() => unread.delete(host));
  });

  return () => {
    if (host.hasUpdated) unread.add(host);
    // All at once: between the first renders of many games, each reading would force a layout.
    for (const each of unread) {
      answers.set(each, /^(inline|contents)$/.test(getComputedStyle(each).display));
    }
    unread.clear();
    return answers.get(host) ?? false;
  };
}
