// Anyone can write an address for embed.html, and the site that hosts it must not be made to show
// a stranger's pictures or to hand out a stranger's link.
import { addressOf } from '../element/view/faces.js';
import { warn } from '../element/dom/warn.js';
import type { Game2048 } from '../index.js';

function originOf(address: string): string | undefined {
  try {
    return new URL(address, location.href).origin;
  } catch {
    return undefined;
  }
}

/** The address of the page around this frame, or as much of it as the browser gives away. */
export const parentAddress = (): string => (parent === window ? '' : document.referrer);

export function refuseOthersPictures(element: Pick<Game2048, 'pictures'>): void {
  // Two values are tried, because `{value}` could be part of the host name.
  const isOwn = (address: string): boolean =>
    /^data:/i.test(address) ||
    [2, 4].every((value) => originOf(addressOf([address], value) || address) === location.origin);
  if (element.pictures.every(isOwn)) return;
  warn(`embed.html takes pictures only from its own origin, ${location.origin}.`);
  element.pictures = element.pictures.map((address) => (isOwn(address) ? address : '-'));
}

export function refuseOthersLink(game: Pick<Game2048, 'share'>): void {
  if (typeof game.share !== 'string') return;
  const allowed = [location.origin, location.ancestorOrigins?.[0] ?? originOf(parentAddress())];
  if (allowed.includes(originOf(game.share) ?? '')) return;
  warn("embed.html takes a share address only of its own origin or its parent's.");
  game.share = true;
}
