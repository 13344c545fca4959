// The addresses of a game's pictures.
import { SKINS } from '../../src/authoring/skins.js';
import type { Design } from '../../src/authoring/snippets.js';
import type { Choices } from './choices.js';
import { ON_A_DISK } from './upload.js';

const OF_A_SKIN = /^skins\/([a-z]+)\/\d+\.svg$/;

export const isOfSkin = (address: string): boolean => OF_A_SKIN.test(address);
export const isPacked = (address: string): boolean => address === '-' || /^data:/i.test(address);

/** The attribute's text. White space parts the addresses there. */
export const joinPictures = (addresses: readonly string[]): string =>
  addresses.map((address) => address.replace(/\s/g, encodeURIComponent)).join(' ');

export function withPictures<Type extends Design>(design: Type, addresses: string[]): Type {
  if (!addresses.length) return design;
  return { ...design, attributes: { ...design.attributes, pictures: joinPictures(addresses) } };
}

/** The names of the skins that these pictures are from. Each has a zip. */
export const skinsOf = (addresses: readonly string[]): string[] => [
  ...new Set(addresses.flatMap((address) => OF_A_SKIN.exec(address)?.[1] ?? [])),
];

/** Why one of these will not show for readers, if one will not. */
export function pictureWarning(addresses: readonly string[]): string | null {
  const shown = (address: string): string => `“${address.slice(0, 100)}”`;
  const remedy = 'Choose the pictures from your computer instead, or give their web addresses.';
  const onDisk = addresses.find((address) => ON_A_DISK.test(address));
  if (onDisk) return `${shown(onDisk)} is on your computer, where readers cannot see it. ${remedy}`;
  const bare = addresses.find(
    (address) => !isPacked(address) && !isOfSkin(address) && !/^(https?:|\.{0,2}\/)/i.test(address),
  );
  if (!bare) return null;
  return `${shown(bare)} is no whole address: a space ends one, and a name alone works only beside your page. ${remedy}`;
}

/** A skin's words do not name other pictures, so they give way to `names`. An author's own stay. */
export function labelsFor(pictures: string, { labels }: Choices, names: string[] = []): string {
  const skin = SKINS.find(({ attributes }) => attributes.labels === labels);
  const keepsSkin = !pictures.trim() || pictures.split(/\s+/).some(isOfSkin);
  return (skin && !keepsSkin) || !labels ? names.join(', ') : labels;
}
