// Works out where an author has uploaded a file, from what they typed.

export interface TypedUpload {
  typed: string;
  /** The name of the file that the builder was asking for when the author typed it. */
  typedFor?: string;
}

export interface Upload {
  /** The folder's address, ending in a slash. If it is null, `warning` says why. */
  folder: string | null;
  /** The file's own address, if that was given. */
  file?: string;
  warning: string | null;
}

export const ON_A_DISK =
  /^(file:|[a-z]:[\\/]|\\\\|~\/|\/(Users|Volumes|home|sdcard|storage\/emulated)\/)/i;
/** The folders that a web server's files lie in, which are no part of their addresses. */
const SERVER_ROOT = /(?:^|\/)(public_html|htdocs|httpdocs|wwwroot|var\/www(?:\/html)?)(?:\/|$)/i;
const HOST_FIRST = /^(localhost|[\d.]{7,}|([\p{L}\d-]+\.)+\p{L}{2,})(:\d+)?([/?]|$)/iu;
const FILE_AT_THE_END = /\.(m?js|html?|zip|txt)$/i;
const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1])$/;
const SHARING_SERVICE = /^((drive|docs)\.google\.com|(www\.)?dropbox\.com|1drv\.ms|github\.com)$/;

/** Our files by what is left of their names after an upload, which may add `-1` or `(2)`. */
const OUR_FILES: [RegExp, string][] = [
  [/^game-2048-full.*\.js$/i, 'game-2048-full.js'],
  [/^game-2048.*\.js$/i, 'game-2048.js'],
  [/^embed.*\.html?$/i, 'embed.html'],
  [/^2048.*\.html?$/i, '2048.html'],
];

export const nameOfFile = (address: string): string => address.split('?')[0].split('/').at(-1)!;

/** Which of our files this is the address of, if its name tells. */
export const recognise = (address: string): string | undefined =>
  OUR_FILES.find(([pattern]) => pattern.test(nameOfFile(address)))?.[1];

const unusable = (cause: string): Upload => ({ folder: null, warning: cause });

function fromPath(path: string, query: string, warning: string | null): Upload {
  if (!query && !FILE_AT_THE_END.test(path)) return { folder: path.replace(/\/?$/, '/'), warning };
  return { folder: path.replace(/[^/]*$/, ''), file: path + query, warning };
}

function readWebAddress(text: string): Upload {
  if (!URL.canParse(text)) return unusable('That is not a valid web address.');
  const { origin, pathname, search, protocol, hostname } = new URL(text);
  if (SHARING_SERVICE.test(hostname)) {
    return unusable(`${hostname} shows files in a page of its own, so a game cannot load from it.`);
  }
  const isInsecure = protocol === 'http:' && !OWN_COMPUTER.test(hostname);
  const warning = isInsecure ? 'A page on https will not load files from http. Use https.' : null;
  return fromPath(origin + pathname, search, warning);
}

function readPath(text: string): Upload {
  const [, typedPath, query] = /^([^?#]*)([^#]*)/.exec(text.replace(/\s/g, encodeURIComponent))!;
  const path = typedPath.replace(/\/+/g, '/');
  const root = SERVER_ROOT.exec(path)?.[1];
  if (root) return unusable(`${root} is a folder on your server. Give only what follows it.`);
  if (!/^\.\.?\//.test(path)) return fromPath(path.replace(/^\/?/, '/'), query, null);
  return fromPath(path, query, `${path} works only from pages that lie in the right folder.`);
}

export function readUpload(typed: string): Upload {
  const unquoted = typed.trim().replace(/^["'“”‘’<]+|["'“”‘’>]+$/g, '');
  if (ON_A_DISK.test(unquoted)) {
    return unusable('That is on your computer. Upload the file, and give its web address.');
  }
  const text = unquoted.replaceAll('\\', '/');
  if (/^https?:/i.test(text)) return readWebAddress(text);
  const bare = text.replace(/^\/\//, '');
  const isBareName = !bare.includes('/') && FILE_AT_THE_END.test(bare.split('?')[0]);
  if (HOST_FIRST.test(bare) && !isBareName) {
    const isOwn = OWN_COMPUTER.test(bare.split(/[:/]/)[0]);
    return readWebAddress(`${isOwn ? 'http' : 'https'}://${bare}`);
  }
  if (/^[a-z][\w+.-]*:/i.test(text)) {
    return unusable('The address must be a path such as /games/, or start with https://.');
  }
  return readPath(text);
}
