// What may stand in the table as a name. The server uses this file too.

const MAX_CHARACTERS = 24;

/** Controls, changes of direction, half characters, and letters that are drawn as nothing. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** More accents than any script needs, which would reach into other rows. */
const PILE_OF_MARKS = /(\p{M}{4})\p{M}+/gu;

const JOINER = /[\u200c\u200d]/;
const ENDS_JOINABLE = /[^\p{ASCII}\p{C}]$/u;
const STARTS_JOINABLE = /^[^\p{ASCII}\p{C}]/u;
const EMOJI_STYLE = '\ufe0f';

/** Persian, Indian scripts and emoji are spelt with a few unseen characters. */
function isSpelling(character, before, after) {
  if (character === EMOJI_STYLE) {
    return /\p{Extended_Pictographic}$/u.test(before) || after.startsWith('\u20e3');
  }
  return JOINER.test(character) && ENDS_JOINABLE.test(before) && STARTS_JOINABLE.test(after);
}

function clean(text) {
  const spaced = text.replace(/\p{White_Space}/gu, ' ');
  // One character can take two units of a string.
  const keepIfSpelling = (character, at) => {
    const before = spaced.slice(Math.max(0, at - 2), at);
    return isSpelling(character, before, spaced.slice(at + 1, at + 3)) ? character : '';
  };
  return spaced
    .replace(UNSEEN, keepIfSpelling)
    .replace(PILE_OF_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
}

const refuse = (message) => ({ ok: false, message });

/** Gives `{ ok: true, name }`, where an empty name is none, or `{ ok: false, message }`. */
export function readName(text) {
  if (typeof text !== 'string') return refuse('The name must be text.');
  if (!text.trim()) return { ok: true, name: '' };
  const name = clean(text);
  if (!VISIBLE.test(name)) return refuse('The name has no visible character.');
  if ([...name].length > MAX_CHARACTERS) {
    return refuse(`The name is longer than ${MAX_CHARACTERS} characters.`);
  }
  return { ok: true, name };
}
