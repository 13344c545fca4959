import { MAX_LENGTH } from '../engine/replay.js';

/** White space, what is invisible, and the backslashes of Markdown. */
const PUT_IN_BETWEEN = /[\s\p{Cf}+\\]/gu;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The replay or snapshot in a text that has been through a chat app or an editor: wrapped,
 * percent-encoded, quoted, or ended with a full stop. A text with none is given back to be refused.
 */
export function replayIn(pasted: string): string {
  if (pasted.length > MAX_LENGTH) return pasted;
  const text = decoded(decoded(pasted)).replace(PUT_IN_BETWEEN, '');
  const afterName = text.split('game-2048=').at(-1)!;
  return /^\W{0,9}(s?\d{1,9}\.[\w.-]*[a-z\d])/i.exec(afterName)?.[1] ?? text;
}
