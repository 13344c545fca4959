import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';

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

/** The built-in ones, with `zh` as posts have always stored it, and those of the full script. */
function languages() {
  const extra = readdirSync('src/extras/locales').map((file) => parse(file).name);
  return ['en', 'zh', 'zh-Hant', ...extra].sort();
}

/** Packs the blocks' editor script, the plugin's other files and the built game into one zip. */
export const wordpressZip = (version) => ({
  name: 'wordpress-zip',
  async generateBundle(_, bundle) {
    const { GAME, SCORES, VIEWER } = await import(pathToFileURL('dist/esm/embed/kinds.js'));
    const values = {
      version,
      languages: languages().join(' '),
      [GAME.tag]: GAME.attributes.join(' '),
      [VIEWER.tag]: VIEWER.attributes.join(' '),
      [SCORES.tag]: SCORES.attributes.join(' '),
    };
    const files = Object.entries({
      'game-2048.php': filledIn('game-2048.php', values),
      'readme.txt': filledIn('readme.txt', values),
      ...filesIn('src/wordpress/includes', 'includes', /\.php$/),
      ...filesIn('src/authoring/skins', 'skins', /\.svg$/),
      // The directory asks for the source of built files.
      ...filesIn('src', 'source', /^(?!leaderboard).*\.(ts|css)$/),
      'game/block.json': blockJson('game/block.json', GAME.attributes),
      'scores/block.json': blockJson('scores/block.json', SCORES.attributes),
      'viewer/block.json': blockJson('viewer/block.json', VIEWER.attributes),
      'editor.js': bundle['editor.js'].code,
      'game-2048.js': readFileSync('dist/game-2048-full.js'),
      LICENSE: readFileSync('LICENSE'),
      'LICENSE-lit.txt': readFileSync('dist/LICENSE-lit.txt'),
    }).map(([file, content]) => [`game-2048-element/${file}`, Buffer.from(content)]);
    delete bundle['editor.js'];
    const zip = zipSync(Object.fromEntries(files));
    this.emitFile({ type: 'asset', fileName: 'game-2048-wordpress.zip', source: zip });
  },
});
