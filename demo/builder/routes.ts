// For each way in: what to download, what to paste, and where that falls short of the preview.
import { divSnippet, embedAddress, iframeSnippet } from '../../src/authoring/snippets.js';
import { FRAME_LISTENER, PAGE_LISTENER, styleOf } from '../../src/authoring/snippets.js';
import { shortcodeSnippet, tagSnippet } from '../../src/authoring/snippets.js';
import type { Warning } from './choices.js';
import type { Game } from './game.js';
import { isOfSkin, isPacked, skinsOf, withPictures } from './pictures.js';
import type { SiteFiles } from './site-files.js';
import { readUpload, type Upload } from './upload.js';

/** Where the script comes from: the builder's site, the snippet itself, or the author's upload. */
export type Source = 'site' | 'inside' | 'own';

export interface Instructions {
  /** The built file to download, if any, and the skins whose pictures go with it. */
  file: string;
  skins: string[];
  snippet: string;
  css: string;
  listener: string;
  /** The address of the author's upload, as it was understood. */
  uploaded: string;
  warnings: Warning[];
}

interface Context {
  source: Source;
  site: SiteFiles;
  /** The address of a file that lies on the site, or that the author has uploaded. */
  addressOf: (file: string) => string;
  warn: (text: string, remedy?: Warning['remedy']) => void;
}

type Route = (
  game: Game,
  context: Context,
) => Partial<Instructions> | Promise<Partial<Instructions>>;

export const FILE_NAME = '2048.html';
const FULL_SCRIPT = 'game-2048-full.js';
/** Common servers refuse a longer address. */
const MAX_ADDRESS_LENGTH = 8000;
const USE_ONE_FILE = { label: 'Use one file instead', choices: { route: 'file' } };

/** A script that is fetched is always the full one, so that no later choice needs another. */
export const packScript = ({ isSmall }: Game, site: SiteFiles): Promise<string> =>
  site.pack(`dist/${isSmall ? 'game-2048.js' : FULL_SCRIPT}`);

async function withSkinPictures(game: Game, { source, site }: Context): Promise<Game> {
  const place = async (address: string): Promise<string> => {
    if (!isOfSkin(address)) return address;
    return source === 'site' ? site.address + address : site.pack(address);
  };
  return withPictures(game, await Promise.all(game.values.pictures.map(place)));
}

const inPage =
  (write: typeof tagSnippet): Route =>
  async (game, context) => {
    const { source, site, addressOf, warn } = context;
    const script = source === 'inside' ? await packScript(game, site) : addressOf(FULL_SCRIPT);
    if (/\/game-2048\.js(\?|$)/.test(script) && !game.isSmall) {
      warn(`game-2048.js lacks most languages, sharing, hints and more. Upload ${FULL_SCRIPT}.`);
    }
    const snippet = write(await withSkinPictures(game, context), script);
    return { file: source === 'own' ? FULL_SCRIPT : '', snippet };
  };

/** Whether a picture may lie on another site than embed.html does. */
function isForeign(address: string, page: string): boolean {
  if (isPacked(address) || isOfSkin(address)) return false;
  if (!/^https?:/.test(page)) return /^(https?:)?\/\//i.test(address);
  return !address.startsWith(`${new URL(page).origin}/`);
}

function warnOfFrame({ values }: Game, { warn }: Context): void {
  if (values.seed !== 'daily' && !values.stats) return;
  warn(
    'Safari forgets what a frame from another site has stored, so its readers may lose their streak, statistics and used tries. A tag, or a file on your own site, keeps them.',
  );
}

const iframe: Route = (game, context) => {
  const { source, addressOf, warn } = context;
  const { pictures, share } = game.values;
  const page = addressOf('embed.html');
  // The skins' folders lie beside an uploaded embed.html, and one folder up from the site's.
  const place = (address: string): string =>
    isOfSkin(address) ? address.replace('skins/', source === 'site' ? '../skins/' : '') : address;
  const src = embedAddress(withPictures(game, pictures.map(place)), page);

  warnOfFrame(game, context);
  if (game.font) warn('An iframe shows the usual font.', USE_ONE_FILE);
  if (game.table) warn('An iframe shows no score table.', USE_ONE_FILE);
  if (pictures.some((address) => isForeign(address, page))) {
    warn('embed.html shows only pictures from the site that it is on itself.', USE_ONE_FILE);
  }
  if (typeof share === 'string') {
    warn('In an iframe, shared results can link only to the site of your page or of embed.html.');
  }
  const fits = src.length <= MAX_ADDRESS_LENGTH;
  if (!fits) warn("These pictures and texts are too long for an iframe's address.", USE_ONE_FILE);
  return {
    ...(source === 'own' && { file: 'embed.html', skins: skinsOf(pictures) }),
    snippet: fits ? iframeSnippet(game, src) : '',
  };
};

const shortcode: Route = async (game, context) => {
  const design = await withSkinPictures(game, context);
  const style = styleOf(game);
  if (game.table) context.warn('WordPress has a table of its own: choose its period instead.');
  return {
    file: 'game-2048-wordpress.zip',
    snippet: shortcodeSnippet({
      ...design,
      attributes: { ...design.attributes, scores: game.scores },
    }),
    css: style && `body game-2048 { ${style} }`,
  };
};

const file: Route = (game, context) => {
  warnOfFrame(game, context);
  return { snippet: iframeSnippet(game, context.addressOf(FILE_NAME)) };
};

export const ROUTES: Record<string, Route> = {
  tag: inPage(tagSnippet),
  div: inPage(divSnippet),
  iframe,
  shortcode,
  file,
};

/** Whether the game is a page of its own, which knows nothing of the page around it. */
export const isFramed = (route: string): boolean => route === 'iframe' || route === 'file';

/** The sources that a route can use, the first offer first. */
export function sourcesFor(route: string, { address }: SiteFiles): Source[] {
  if (route === 'shortcode') return ['inside'];
  if (route === 'file') return ['own'];
  const others: Source[] = route === 'iframe' ? ['own'] : ['inside', 'own'];
  return address ? ['site', ...others] : others;
}

function uploadWarnings(route: string, { folder, file, warning }: Upload): string[] {
  const wrongKind = isFramed(route) ? /\.(m?js|zip)(\?|$)/i : /\.(html?|zip)(\?|$)/i;
  const needed = isFramed(route) ? 'an .html' : 'a .js';
  return [
    warning,
    wrongKind.test(file ?? '') && `This way needs the address of ${needed} file.`,
    isFramed(route) &&
      folder?.startsWith('/') &&
      `${folder} works only if the file is on the same site as your page. If a site builder makes your page, give the whole address, with https://.`,
  ].filter((text) => typeof text === 'string');
}

export async function instructions(
  game: Game,
  { route, source, typed }: { route: string; source: Source; typed: string },
  site: SiteFiles,
): Promise<Instructions> {
  const upload = readUpload(source === 'own' ? typed : `${site.address ?? '/'}dist/`);
  const warnings = uploadWarnings(route, upload).map((text): Warning => ({ name: 'folder', text }));
  const warn: Context['warn'] = (text, remedy) => warnings.push({ name: 'route', text, remedy });
  const addressOf = (name: string): string => upload.file ?? (upload.folder ?? '/') + name;
  const result: Instructions = {
    ...{ file: '', skins: [], snippet: '', css: '', warnings },
    listener: isFramed(route) ? FRAME_LISTENER : PAGE_LISTENER,
    uploaded: upload.file ?? upload.folder ?? '',
  };
  try {
    Object.assign(result, await ROUTES[route](game, { source, site, addressOf, warn }));
  } catch (error) {
    warn((error as Error).message);
  }
  // A snippet that cannot work is not offered.
  return upload.folder ? result : { ...result, snippet: '' };
}
