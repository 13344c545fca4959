/** The tags of all languages in the full script. */
export const LANGUAGES = 'en zh-Hans zh-Hant ar de es fr hi id it ja ko pt ru tr'.split(' ');

/** The languages that the small script lacks. Each has a module and a script of its own. */
export const LOCALES = LANGUAGES.filter((tag) => !/^(en|zh)/.test(tag));
