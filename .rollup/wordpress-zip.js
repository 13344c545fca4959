import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { tsImport } from 'tsx/esm/api';

const source = (file) => readFileSync(`src/wordpress/${file}`, 'utf8');

const filledIn = (file, values) =>
  source(file).replace(/{([\w-]+)}/g, (asWritten, name) => values[name] ?? asWritten);

/** The files of a folder that match, by their path under `place` in the zip. */
const filesIn = (folder, place, pattern) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => pattern.test(path))
      .map((path) => [`${place}/${path}`, readFileSync(`${folder}/${path}`)]),
  );

/** Adds the element's attributes that a block.json does not name, so that the editor keeps them. */
function blockJson(file, names) {
  const block = JSON.parse(source(file));
  for (const name of names) block.attributes[name] ??= { type: ['string', 'number', 'boolean'] };
  return JSON.stringify(block, null, 2);
}

/** The languages that have a script of their own. */
const languageScripts = () => readdirSync('src/extras/locales').map((file) => parse(file).name);

/** Posts have always stored Simplified Chinese as `zh`. */
const BUILT_IN_LANGUAGES = ['en', 'zh', 'zh-Hant'];

/** WordPress's optimiser plugins leave a script alone if its name ends in `.min.js`. */
const scripts = () =>
  Object.fromEntries(
    ['game-2048', 'game-2048-full', ...languageScripts().map((tag) => `locales/${tag}`)].map(
      (name) => [`${name}.min.js`, readFileSync(`dist/${name}.js`)],
    ),
  );

/** Packs the blocks' editor script, the plugin's other files and the built game into one zip. */
export const wordpressZip = (version) => ({
  name: 'wordpress-zip',
  async generateBundle(_, bundle) {
    const { GAME, SCORES, VIEWER } = await import(pathToFileURL('dist/esm/embed/kinds.js'));
    const { EXTRA_OPTIONS } = await tsImport('../src/element/options/readers.ts', import.meta.url);
    const { placeholderCss } = await tsImport('../src/authoring/placeholder.ts', import.meta.url);
    const values = {
      version,
      languages: [...BUILT_IN_LANGUAGES, ...languageScripts()].sort().join(' '),
      'language-scripts': languageScripts().join(' '),
      extras: EXTRA_OPTIONS.join(' '),
      placeholder: placeholderCss(`:is(${GAME.tag},${VIEWER.tag}):not(:defined)`),
      [GAME.tag]: GAME.attributes.join(' '),
      [VIEWER.tag]: VIEWER.attributes.join(' '),
      [SCORES.tag]: SCORES.attributes.join(' '),
    };
    const files = Object.entries({
      'game-2048.php': filledIn('game-2048.php', values),
      'readme.txt': filledIn('readme.txt', values),
      ...filesIn('src/wordpress/includes', 'includes', /\.php$/),
      ...filesIn('src/authoring/skins', 'skins', /\.svg$/),
      // The WordPress plugin directory requires the source of built files.
      ...filesIn('src', 'source', /^(?!leaderboard).*\.(ts|css)$/),
      'game/block.json': blockJson('game/block.json', GAME.attributes),
      'scores/block.json': blockJson('scores/block.json', SCORES.attributes),
      'viewer/block.json': blockJson('viewer/block.json', VIEWER.attributes),
      'editor.js': bundle['editor.js'].code,
      ...scripts(),
      LICENSE: readFileSync('LICENSE'),
      'LICENSE-lit.txt': readFileSync('dist/LICENSE-lit.txt'),
    }).map(([file, content]) => [`game-2048-element/${file}`, Buffer.from(content)]);
    delete bundle['editor.js'];
    const zip = zipSync(Object.fromEntries(files));
    this.emitFile({ type: 'asset', fileName: 'game-2048-wordpress.zip', source: zip });
  },
});
