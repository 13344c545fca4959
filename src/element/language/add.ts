import { readStrings } from '../options/strings.js';
import { sharedSeam } from '../seam.js';
import { warn } from '../warn.js';
import { normalTag } from './registry.js';

/** Gives a host's texts to the games of the page, whichever copy of the script made them. */
export function addLanguage(tag: unknown, strings: unknown): void {
  if (typeof tag !== 'string' || !/^[a-z]{2,3}\b/.test(normalTag(tag))) {
    throw new TypeError('A language needs a tag, such as "nl" or "pt-BR".');
  }
  sharedSeam().languages.add(tag, readStrings(strings, 'strings', warn));
}
