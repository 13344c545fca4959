// For each way in: what to download, what to paste, and where that falls short of the preview.
import { listeners, snippets, themeStyle } from '../snippets.js';
import { readFolder } from './folder.js';
import { gallerySets, isFromGallery, isPacked, joinPictures, movedTo, pack } from './pictures.js';
import { FILE_NAME } from './single-file.js';

/** Common servers refuse a longer address. */
const MAX_ADDRESS_LENGTH = 8000;

const USE_ONE_FILE = { label: 'Use one file instead', choices: { route: 'file' } };

const withPictures = ({ options }, addresses) =>
  addresses.length ? { ...options, pictures: joinPictures(addresses) } : options;

const hasColours = ({ look }) => Object.keys(look.properties).length > 0;

const inPage = (route) => (game, folder) => ({
  file: game.script,
  sets: gallerySets(game.values.pictures),
  snippet: snippets[route](withPictures(game, movedTo(folder, game.values.pictures)), folder, game),
  listener: listeners.page,
});

/** Whether a picture may lie on another site than the folder does. */
function isForeign(address, folder) {
  if (isPacked(address) || isFromGallery(address)) return false;
  const isWhole = /^(https?:)?\/\//i.test(address);
  if (!/^https?:/.test(folder)) return isWhole;
  return !address.startsWith(`${new URL(folder).origin}/`);
}

function iframe(game, folder, warn) {
  const { pictures, share } = game.values;
  // embed.html lies in the folder itself, and its pictures are found from there.
  const options = withPictures(game, movedTo('', pictures));
  if (hasColours(game)) {
    warn(
      'An iframe cannot be coloured from outside: this snippet shows the usual colours and font, not yours.',
      USE_ONE_FILE,
    );
  }
  if (pictures.some((address) => isForeign(address, folder))) {
    warn('embed.html shows only pictures from the site that it is on itself.', USE_ONE_FILE);
  }
  if (typeof share === 'string') {
    warn('In an iframe, shared results can link only to the site of your page or of embed.html.');
  }
  const fits = `${folder}${new URLSearchParams(options)}`.length <= MAX_ADDRESS_LENGTH;
  if (!fits) warn("These pictures and texts are too long for an iframe's address.", USE_ONE_FILE);
  return {
    file: 'embed.html',
    sets: gallerySets(pictures),
    snippet: fits ? snippets.iframe(options, folder, game) : '',
    listener: listeners.frame,
  };
}

async function shortcode(game, _folder, warn) {
  // WordPress's media library takes no SVG, so the gallery's pictures travel in the shortcode.
  const pictures = await Promise.all(
    game.values.pictures.map((address) => (isFromGallery(address) ? pack(address) : address)),
  );
  const css = themeStyle(game.look);
  if (css) {
    warn(
      'A shortcode cannot carry colours, a font or a width. By itself it shows the usual ones: add the CSS below to get yours.',
    );
  }
  return {
    file: 'game-2048-wordpress.zip',
    snippet: snippets.shortcode(withPictures(game, pictures)),
    css,
    listener: listeners.page,
  };
}

const file = (game, folder) => ({
  snippet: snippets.frameOf(FILE_NAME, folder, game),
  listener: listeners.frame,
});

export const ROUTES = { tag: inPage('tag'), div: inPage('div'), iframe, shortcode, file };

/** Whether the game is a page of its own, which knows nothing of the page around it. */
export const isFramed = (route) => route === 'iframe' || route === 'file';

/**
 * Gives the `file` to download, the `sets` of pictures that go with it, the `snippet`, `css` and
 * `listener` to paste, the `folder` as it was understood, and `warnings`.
 */
export async function instructions(route, game, typedFolder) {
  const { folder, warning } = readFolder(route === 'shortcode' ? '/' : typedFolder);
  const warnings = warning ? [{ name: 'folder', text: warning }] : [];
  if (isFramed(route) && folder?.startsWith('/')) {
    const text = `${folder} works only if the file is on the same site as your page. If a site builder makes your page, give the whole address, with https://.`;
    warnings.push({ name: 'folder', text });
  }
  const warn = (text, remedy) => warnings.push({ name: 'route', text, remedy });
  const result = { file: '', sets: [], snippet: '', css: '', listener: '', folder, warnings };
  try {
    Object.assign(result, await ROUTES[route](game, folder ?? '/', warn));
  } catch (error) {
    warn(error.message);
  }
  // A snippet that cannot work is not offered.
  return folder ? result : { ...result, snippet: '' };
}
