import { MAX_LENGTH, readReplay } from '../engine/replay.js';

/**
 * What apps insert into a long text: white space, invisible characters, plus signs and Markdown's
 * backslashes.
 */
const PUT_IN_BETWEEN = /[\s\p{Cf}+\\]/gu;

const GAME = /^\W{0,9}(s?\d{1,9}\.[\w.-]*[a-z\d])/i;

/** Undoes an editor's smart punctuation, which turns dots, hyphens and x into typographic signs. */
const untypeset = (text: string, forLongDash: string): string =>
  text
    .replace(/\u2026/g, '..')
    .replace(/\xd7/g, 'x')
    .replace(/\u2013/g, '--')
    .replace(/\u2014/g, forLongDash);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The replay or snapshot in a text that has been through a chat app or an editor: wrapped,
 * percent-encoded, typeset, quoted, or ended with a full stop. A text with none is given back to be refused.
 */
export function replayIn(pasted: string): string {
  if (pasted.length > MAX_LENGTH) return pasted;
  const text = decoded(decoded(pasted)).replace(PUT_IN_BETWEEN, '');
  const afterName = text.split('game-2048=').at(-1)!;
  // A long dash stands for two hyphens on an iPhone, and for three in Markdown.
  const [first, second] = ['--', '---'].map(
    (hyphens) => GAME.exec(untypeset(afterName, hyphens))?.[1] ?? text,
  );
  return readReplay(second).ok ? second : first;
}
