// A route is a way to put the game on a site. Each says what to download and what to paste, and
// warns where the result will differ from the preview.
import { FULL_SCRIPT, scriptsFor } from '../../src/authoring/scripts.js';
import { divSnippet, embedAddress, iframeSnippet } from '../../src/authoring/snippets.js';
import { FRAME_LISTENER, PAGE_LISTENER, styleOf } from '../../src/authoring/snippets.js';
import { shortcodeSnippet, tagSnippet } from '../../src/authoring/snippets.js';
import type { Complain, Warning } from './choices.js';
import type { Game } from './game.js';
import { ownTimezone } from './locale.js';
import { isOfSkin, isPacked, skinsOf, withPictures } from './pictures.js';
import type { SiteFiles } from './site-files.js';
import { NO_TABLE, tablesFile } from './table.js';
import { nameOfFile, readUpload, recognise, type TypedUpload, type Upload } from './upload.js';

/** Where the script comes from: the builder's site, the snippet itself, or the author's upload. */
export type Source = 'site' | 'inside' | 'own';

export interface Instructions {
  /** The paths in `dist/` of the files to download, and the skins whose pictures go with them. */
  files: string[];
  skins: string[];
  snippet: string;
  /** Why there is no snippet, if there is none. */
  obstacle: string;
  css: string;
  listener: string;
  /** The text of the score server's TABLES file. */
  tables: string;
  /** The addresses of our files that the snippet loads. */
  loaded: string[];
  warnings: Warning[];
}

interface Context {
  source: Source;
  site: SiteFiles;
  /** The name of the file whose address the author gave, if they gave a file's. */
  uploaded?: string;
  /** The address of a file that lies on the site, or that the author has uploaded. */
  addressOf: (file: string) => string;
  warn: (text: string, remedy?: Warning['remedy']) => void;
}

type Route = (
  game: Game,
  context: Context,
) => Partial<Instructions> | Promise<Partial<Instructions>>;

export const FILE_NAME = '2048.html';
const EMBED_PAGE = 'embed.html';
/** Common servers refuse a longer address. */
const MAX_ADDRESS_LENGTH = 8000;
const USE_ONE_FILE = { label: 'Use one file instead', choices: { route: 'file' } };

const scriptsOf = ({ values, attributes, table }: Game): string[] =>
  scriptsFor({ values, lang: attributes.lang, hasTable: !!table });

export const packScripts = (game: Game, site: SiteFiles): Promise<string[]> =>
  Promise.all(scriptsOf(game).map((path) => site.pack(`dist/${path}`)));

/** The file that holds the game on this route, and whose address the author is asked for. */
export const mainFile = (route: string, game: Game): string =>
  ({ iframe: EMBED_PAGE, file: FILE_NAME })[route] ?? scriptsOf(game).at(-1)!;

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
    const { source, site, uploaded, addressOf } = context;
    // An author who already hosts the full script needs no other.
    const paths = uploaded === FULL_SCRIPT ? [FULL_SCRIPT] : scriptsOf(game);
    const scripts = source === 'inside' ? await packScripts(game, site) : paths.map(addressOf);
    const snippet = write(await withSkinPictures(game, context), ...scripts);
    return { files: source === 'own' ? paths : [], snippet };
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
    'Safari forgets what an iframe from another site has saved, so readers who use it may lose their streak and statistics. To avoid that, choose HTML, or keep the file on the same site as your page.',
  );
}

const iframe: Route = (game, context) => {
  const { source, addressOf, warn } = context;
  const { pictures, share } = game.values;
  const page = addressOf(EMBED_PAGE);
  // The skins' folders lie beside an uploaded embed.html, and one folder up from the site's.
  const place = (address: string): string =>
    isOfSkin(address) ? address.replace('skins/', source === 'site' ? '../skins/' : '') : address;
  const src = embedAddress(withPictures(game, pictures.map(place)), page);

  warnOfFrame(game, context);
  if (game.font) warn('An iframe shows the usual font.', USE_ONE_FILE);
  if (game.contest) warn('An iframe shows no score table.', USE_ONE_FILE);
  if (pictures.some((address) => isForeign(address, page))) {
    warn('An iframe shows only pictures that are on the same site as embed.html.', USE_ONE_FILE);
  }
  if (typeof share === 'string') {
    warn('In an iframe, shared results can link only to the site of your page or of embed.html.');
  }
  const fits = src.length <= MAX_ADDRESS_LENGTH;
  const obstacle = fits ? '' : 'These pictures and texts are too large for an iframe.';
  if (obstacle) warn(obstacle, USE_ONE_FILE);
  return {
    ...(source === 'own' && { files: [EMBED_PAGE], skins: skinsOf(pictures) }),
    snippet: iframeSnippet(game, src),
    obstacle,
  };
};

const shortcode: Route = async (game, context) => {
  const { attributes } = await withSkinPictures(game, context);
  const { contest } = game;
  const style = styleOf(game);
  const table = contest && {
    scores: contest.period,
    opens: contest.opens ?? '',
    closes: contest.closes ?? '',
    contact: contest.contact ? 'on' : '',
  };
  return {
    files: ['game-2048-wordpress.zip'],
    snippet: shortcodeSnippet({ attributes: { ...attributes, ...table } }),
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

/** The sources that a route can use. The first is the default. */
export function sourcesFor(route: string, { address }: SiteFiles): Source[] {
  if (route === 'shortcode') return ['inside'];
  if (route === 'file') return ['own'];
  const others: Source[] = route === 'iframe' ? ['own'] : ['inside', 'own'];
  return address ? ['site', ...others] : others;
}

function uploadWarnings(
  route: string,
  upload: Upload,
  needed: string,
  uploaded?: string,
): string[] {
  const { folder, file, warning } = upload;
  const wrongKind = isFramed(route) ? /\.(m?js|zip)(\?|$)/i : /\.(html?|zip)(\?|$)/i;
  const isOther =
    !!uploaded && uploaded !== needed && (isFramed(route) || uploaded !== FULL_SCRIPT);
  return [
    warning,
    isOther &&
      `That is the address of ${uploaded}, but your game now needs ${needed}. Upload it into the same folder, or enter its own address here.`,
    !isOther && wrongKind.test(file ?? '') && `Enter the address of ${needed} here.`,
    isFramed(route) &&
      folder?.startsWith('/') &&
      `The address ${folder} works only if the file is on the same site as your page. If you use a service such as Wix, enter the full address, with https://.`,
  ].filter((text) => typeof text === 'string');
}

/** WordPress keeps its own tables, and an iframe shows none. The other routes need the Node server. */
function serverSettings(route: string, game: Game, complain: Complain): string {
  if (route === 'shortcode' && game.table) {
    const remedy = {
      label: 'Use the table in WordPress',
      choices: { table: '', scores: game.contest!.period },
    };
    complain('table', `The plugin keeps its own table, and does not use ${game.table}.`, remedy);
  }
  if (route === 'shortcode' || route === 'iframe') return '';
  if (game.contest && !game.table) {
    const remedy = { label: 'Leave the table out', choices: NO_TABLE };
    complain('table', 'The snippet has no score table until you enter its address.', remedy);
  }
  return tablesFile(game, ownTimezone(), complain);
}

export async function instructions(
  game: Game,
  { route, source, typed, typedFor }: { route: string; source: Source } & TypedUpload,
  site: SiteFiles,
): Promise<Instructions> {
  const warnings: Warning[] = [];
  const complain: Complain = (name, text, remedy) => warnings.push({ name, text, remedy });
  const upload = readUpload(source === 'own' ? typed : `${site.address ?? '/'}dist/`);
  const needed = mainFile(route, game);
  const uploaded = upload.file && (recognise(upload.file) ?? typedFor ?? needed);
  for (const text of uploadWarnings(route, upload, needed, uploaded)) complain('folder', text);

  const result: Instructions = {
    ...{ files: [], skins: [], snippet: '', obstacle: '', css: '', loaded: [], warnings },
    listener: isFramed(route) ? FRAME_LISTENER : PAGE_LISTENER,
    tables: serverSettings(route, game, complain),
  };
  function addressOf(path: string): string {
    // An author downloads single files, so theirs are in no subfolder.
    const inFolder = (upload.folder ?? '/') + (source === 'own' ? nameOfFile(path) : path);
    const address = path === uploaded ? upload.file! : inFolder;
    if (upload.folder) result.loaded.push(address);
    return address;
  }
  const warn: Context['warn'] = (text, remedy) => complain('route', text, remedy);
  try {
    Object.assign(result, await ROUTES[route](game, { source, site, uploaded, addressOf, warn }));
  } catch (error) {
    result.obstacle = (error as Error).message;
    warn(result.obstacle);
  }
  if (!upload.folder) result.obstacle = upload.warning!;
  // A snippet that cannot work is not offered.
  return result.obstacle ? { ...result, snippet: '' } : result;
}
