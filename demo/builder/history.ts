// Keeps the author's work: in the address, and for the tab, whose menu leads here without one.
import { fromFragment, toFragment, type Choices } from './choices.js';

const KEY = 'game-2048-builder';

/** The upload's address stays out of ours: a stranger's link would put their script into the snippet. */
export interface Work {
  choices: Choices;
  upload: string;
}

export function remember(work: Work, method: 'replaceState' | 'pushState' = 'replaceState'): void {
  const fragment = toFragment(work.choices);
  try {
    history[method]({ folder: work.upload }, '', location.pathname + location.search + fragment);
    sessionStorage.setItem(KEY, JSON.stringify({ fragment, folder: work.upload }));
  } catch {
    // Safari limits how often the address changes, and storage may be blocked. A later call may do.
  }
}

function lastInTab(): { fragment?: string; folder?: string } {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as object;
  } catch {
    return {};
  }
}

export function recall(): Work {
  const state = history.state as { folder: string } | null;
  const last = state ?? lastInTab();
  const fragment = location.hash || ('fragment' in last && last.fragment) || '';
  return { choices: fromFragment(fragment), upload: last.folder ?? '/' };
}
