// What may stand in a table as a name. src/wordpress/includes/scores/names.php has the same rules.
import { Refusal } from './refusal.js';

const MAX_CHARACTERS = 24;
/** The longest emoji are made of ten code points. */
const MAX_CODE_POINTS = 10 * MAX_CHARACTERS;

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
/** Controls, changes of direction, half characters, and letters that are drawn as nothing. */
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\ufffc]`;
const SPELLING_OR_UNSEEN = new RegExp(`(${SPELLING})|${UNSEEN}`, 'gu');

/** More accents than any script needs, which would reach into other rows. */
const PILE_OF_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** What a reader counts as one. Not Intl.Segmenter, whose count PHP's would differ from. */
const CHARACTER = new RegExp(
  String.raw`(?:[\u{1f1e6}-\u{1f1ff}]{2}|.)(?:${VIRAMA}\u200d?\p{L}|\u200d${EMOJI}|[\p{M}\u{1f3fb}-\u{1f3ff}]|${JOINER}|${TAG})*`,
  'gu',
);

const badName = (message: string): Refusal => new Refusal(422, 'bad-name', message);

/** An empty name is none. Throws a Refusal. */
export function readName(text: unknown): string {
  if (typeof text !== 'string') throw badName('The name must be text.');
  if (!text.trim()) return '';
  const name = text
    .replace(/\p{White_Space}/gu, ' ')
    .replace(SPELLING_OR_UNSEEN, '$1')
    .replace(PILE_OF_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
  if (!VISIBLE.test(name)) throw badName('The name has no visible character.');
  if ([...name].length > MAX_CODE_POINTS || name.match(CHARACTER)!.length > MAX_CHARACTERS) {
    throw badName(`The name is longer than ${MAX_CHARACTERS} characters.`);
  }
  return name;
}
