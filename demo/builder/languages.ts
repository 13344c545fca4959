/** Each language by its tag, under its own name. */
export const LANGUAGES = new Map([
  ['en', 'English'],
  ['ar', 'العربية'],
  ['de', 'Deutsch'],
  ['es', 'Español'],
  ['fr', 'Français'],
  ['hi', 'हिन्दी'],
  ['id', 'Bahasa Indonesia'],
  ['it', 'Italiano'],
  ['ja', '日本語'],
  ['ko', '한국어'],
  ['pt', 'Português'],
  ['ru', 'Русский'],
  ['tr', 'Türkçe'],
  ['zh-Hans', '简体中文'],
  ['zh-Hant', '繁體中文'],
]);

/** The choice to follow the page's language. A link that names no language means the same. */
export const ANY_PAGE = 'page';
