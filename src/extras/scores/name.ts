// The rules for a player's name. src/wordpress/includes/scores/names.php has the same rules.

/** The most characters in a name, as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
/** The longest emoji are made of ten code points. */
const MAX_CODE_POINTS = 10 * MAX_NAME_LENGTH;

const EMOJI = String.raw`[\p{So}\u203c\u2049\u2139\u2194\u25fb-\u25fe\u2934\u2935\u3030\u303d\u{1f000}-\u{1faff}]`;
const VIRAMA = String.raw`[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u0dca]`;
const JOINABLE = String.raw`[^\x00-\x7f\p{Cc}\p{Cf}\p{Cs}]`;
const JOINER = String.raw`[\u200c\u200d]`;
const TAG = String.raw`[\u{e0061}-\u{e007f}]`;

/** Flags, other emoji, Persian and Indian scripts are spelt with a few unseen characters. */
const SPELLING = [
  String.raw`\u{1f3f4}${TAG}{4,6}\u{e007f}`,
  String.raw`(?<=${EMOJI})\ufe0f|\ufe0f(?=\u20e3)`,
  `(?<=${JOINABLE})${JOINER}(?=${JOINABLE})|(?<=${VIRAMA})${JOINER}`,
].join('|');
/** Matches controls, direction marks, lone surrogates, and letters that are drawn as nothing. */
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\ufffc]`;

/** No script needs over four accents on a letter, and a taller pile would reach into other rows. */
const PILE_OF_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Matches one character as a reader sees it. Intl.Segmenter would count differently from PHP. */
const CHARACTER = new RegExp(
  String.raw`(?:[\u{1f1e6}-\u{1f1ff}]{2}|.)(?:${VIRAMA}\u200d?\p{L}|\u200d${EMOJI}|[\p{M}\u{1f3fb}-\u{1f3ff}]|${JOINER}|${TAG})*`,
  'gu',
);

/** A name as the table shows it: without unseen characters, and with single spaces. */
export const cleanName = (text: string): string =>
  text
    .replace(/\p{White_Space}/gu, ' ')
    // Built here, so that a browser without lookbehind can still load the script.
    .replace(new RegExp(`(${SPELLING})|${UNSEEN}`, 'gu'), '$1')
    .replace(PILE_OF_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();

/** Why a name is refused, or null if it is not. A blank name is allowed. */
export function nameFault(text: string): 'invisible' | 'too-long' | null {
  if (!text.trim()) return null;
  const name = cleanName(text);
  if (!VISIBLE.test(name)) return 'invisible';
  const isTooLong =
    [...name].length > MAX_CODE_POINTS || name.match(CHARACTER)!.length > MAX_NAME_LENGTH;
  return isTooLong ? 'too-long' : null;
}
