// Importing a language's module adds that language to the page's games.
import './locales/ar.js';
import './locales/de.js';
import './locales/es.js';
import './locales/fr.js';
import './locales/hi.js';
import './locales/id.js';
import './locales/it.js';
import './locales/ja.js';
import './locales/ko.js';
import './locales/pt.js';
import './locales/ru.js';
import './locales/tr.js';
