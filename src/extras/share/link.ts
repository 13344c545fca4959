import { begin, type Game } from '../../engine/game.js';
import { toReplay } from '../../engine/replay.js';

export const PARAMETER = 'game-2048';

/**
 * What chats and editors would rewrite: emphasis, dashes, an ellipsis and a times sign. And every
 * 200th letter, because iMessage cuts a link at a run of about 300.
 */
const AT_RISK = /[_-]|(?<=\.)\.|(?<=\d)x(?=\d)/g;
const LONG_RUN = /([a-z\d]{199})([a-z\d])/gi;

const percentEncoded = (letter: string): string =>
  `%${letter.charCodeAt(0).toString(16).toUpperCase()}`;

const forPlainText = (replay: string): string =>
  replay
    .replace(AT_RISK, percentEncoded)
    .replace(LONG_RUN, (_, run: string, last: string) => run + percentEncoded(last));

function webAddress(text: unknown, page: Document): URL | undefined {
  try {
    const url = typeof text === 'string' ? new URL(text, page.baseURI) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Puts a replay into a URL, or takes it out. The rest of the query stays as the host wrote it. */
function withReplay(address: URL, replay?: string): string {
  const url = new URL(address.href);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^(amp;)?game-2048(=|%3D)/i.test(pair));
  url.search = [...others, ...(replay ? [`${PARAMETER}=${forPlainText(replay)}`] : [])].join('&');
  url.username = '';
  url.password = '';
  return url.href;
}

/**
 * The link to share: to the host's address, else the canonical one, else the page's own, and empty
 * if none is on the web. With a `game`, it is a challenge to play the same tiles, with as much of
 * it as fits into `maxLength`.
 */
export function linkTo(
  page: Document,
  share: boolean | string,
  game: Game | null,
  maxLength: number,
): string {
  const canonical = page.querySelector('link[rel~=canonical i]')?.getAttribute('href');
  const address =
    webAddress(share, page) ?? webAddress(canonical, page) ?? webAddress(page.URL, page);
  if (!address) return '';
  const replays = game ? [toReplay(game), toReplay(begin(game.rules, game.seed))] : [];
  const links = replays.map((replay) => withReplay(address, replay));
  return links.find(({ length }) => length <= maxLength) ?? withReplay(address);
}

/** The challenge in an address, as it stands there; null if there is none. */
export const challengeIn = (address: string): string | null =>
  /(?:[?&;]|%26)game-2048(?:=|%3D)([^&#]*)/i.exec(address)?.[1] ?? null;
