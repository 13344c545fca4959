/** The tags of all languages in the full script. */
export const LANGUAGES = 'en zh-Hans zh-Hant ar de es fr hi id it ja ko pt ru tr'.split(' ');
