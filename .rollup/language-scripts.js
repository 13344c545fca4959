import { resolve } from 'node:path';

const built = (module) => JSON.stringify(resolve(`dist/esm/${module}.js`));

/**
 * Writes the entry of one script in dist/locales/. It has only the game's own texts, because the
 * script that has the extras also has every language.
 */
export const languageEntry = (input, tag) => ({
  name: 'language-entry',
  resolveId: (id) => (id === input ? id : null),
  load: (id) =>
    id === input
      ? `import { game } from ${built(`extras/translations/${tag}`)};
         import { addLanguageWhenDefined } from ${built('script-language')};
         addLanguageWhenDefined('${tag}', game);`
      : null,
});
