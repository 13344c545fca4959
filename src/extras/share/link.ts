import { begin, type Game } from '../../engine/game.js';
import { toReplay } from '../../engine/replay.js';

export const PARAMETER = 'game-2048';
/** Longer addresses are cut by some apps and servers. */
const MAX_LENGTH = 1999;

function webAddress(text: unknown, page: Document): URL | undefined {
  try {
    const url = typeof text === 'string' ? new URL(text, page.baseURI) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The rest of the query stays as the host wrote it. */
function withReplay(address: URL, replay?: string): string {
  const url = new URL(address.href);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^(amp;)?game-2048(=|%3D)/i.test(pair));
  url.search = [...others, ...(replay ? [`${PARAMETER}=${replay}`] : [])].join('&');
  url.username = '';
  url.password = '';
  return url.href;
}

/**
 * The link to share: to the host's address, else the canonical one, else the page's own, and empty
 * if none is on the web. With a `game`, it is a challenge to play the same tiles.
 */
export function linkTo(page: Document, share: boolean | string, game: Game | null): string {
  const canonical = page.querySelector('link[rel~=canonical i]')?.getAttribute('href');
  const address =
    webAddress(share, page) ?? webAddress(canonical, page) ?? webAddress(page.URL, page);
  if (!address) return '';
  const replays = game ? [toReplay(game), toReplay(begin(game.rules, game.seed))] : [];
  const links = replays.map((replay) => withReplay(address, replay));
  return links.find(({ length }) => length <= MAX_LENGTH) ?? withReplay(address);
}

/** The challenge in an address, as it stands there; null if there is none. */
export const challengeIn = (address: string): string | null =>
  /(?:[?&;]|%26)game-2048(?:=|%3D)([^&#]*)/i.exec(address)?.[1] ?? null;
