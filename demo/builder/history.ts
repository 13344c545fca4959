// Keeps the author's work in the address. The tab keeps it too, because the site's menu links to the
// builder with no choices in the address.
import { fromFragment, isCutShort, toFragment, type Choices } from './choices.js';
import type { TypedUpload } from './upload.js';

const KEY = 'game-2048-builder';

export interface Work {
  /** Null while the author has changed nothing. */
  choices: Choices | null;
  /** This is never in the address, or a stranger's link could put their script into the snippet. */
  upload: TypedUpload;
}

interface Stored {
  fragment?: string;
  folder?: string;
  typedFor?: string;
}

export function remember(work: Work, method: 'replaceState' | 'pushState' = 'replaceState'): void {
  const fragment = work.choices ? toFragment(work.choices) : '';
  const stored: Stored = { folder: work.upload.typed, typedFor: work.upload.typedFor };
  try {
    history[method](stored, '', location.pathname + location.search + fragment);
    sessionStorage.setItem(KEY, JSON.stringify({ ...stored, fragment }));
  } catch {
    // Safari limits how often the address changes, and storage may be blocked. The next call retries.
  }
}

function lastInTab(): Stored {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Stored;
  } catch {
    return {};
  }
}

export function recall(): Work & { isCutShort: boolean } {
  const last = (history.state as Stored | null) ?? lastInTab();
  const fragment = location.hash || last.fragment;
  return {
    choices: fragment ? fromFragment(fragment) : null,
    upload: { typed: last.folder ?? '/', typedFor: last.typedFor },
    isCutShort: isCutShort(location.hash),
  };
}
