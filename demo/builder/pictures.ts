// A game's pictures and their names.
import { SKINS } from '../../src/authoring/skins.js';
import type { Design } from '../../src/authoring/snippets.js';
import { LARGEST_GOAL } from '../../src/authoring/tiles.js';
import { tilesUpTo } from '../../src/engine/rules.js';
import { readLabels } from '../../src/element/options/labels.js';
import type { GameOptions } from '../../src/element/options/readers.js';
import { addressOf } from '../../src/element/view/faces.js';
import type { Choices } from './choices.js';
import type { Game } from './game.js';
import { ON_A_DISK } from './upload.js';

/** What one tile shows. Either part may be empty. */
export interface Face {
  picture: string;
  name: string;
}

export const MAX_PICTURES = tilesUpTo(LARGEST_GOAL).length;

const OF_A_SKIN = /^skins\/([a-z]+)\/\d+\.svg$/;

export const isOfSkin = (address: string): boolean => OF_A_SKIN.test(address);
export const isPacked = (address: string): boolean => address === '-' || /^data:/i.test(address);

/** The text of the attribute, in which white space separates the addresses. */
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

/** Says why readers will not see one of these pictures, or returns null if all are fine. */
export function pictureWarning(addresses: readonly string[]): string | null {
  const shown = (address: string): string => `“${address.slice(0, 100)}”`;
  const remedy = 'Choose the pictures from your computer instead, or give their web addresses.';
  const onDisk = addresses.find((address) => ON_A_DISK.test(address));
  if (onDisk) return `${shown(onDisk)} is on your computer, where readers cannot see it. ${remedy}`;
  const bare = addresses.find(
    (address) => !isPacked(address) && !isOfSkin(address) && !/^(https?:|\.{0,2}\/)/i.test(address),
  );
  if (!bare) return null;
  return `${shown(bare)} is not a full web address. An address cannot contain a space, and a file name alone works only if the file is beside your page. ${remedy}`;
}

const areSkinLabels = (labels?: string): boolean =>
  SKINS.some(({ attributes }) => attributes.labels === labels);

/** The labels for typed picture addresses. A skin's words would misname them, so those go. */
export function labelsFor(pictures: string, { labels }: Choices): string {
  const keepsSkin = !pictures.trim() || pictures.split(/\s+/).some(isOfSkin);
  return areSkinLabels(labels) && !keepsSkin ? '' : labels;
}

/** The faces from tile 2 up. An address with {value} in it stands for every tile up to the goal. */
export function facesOf({ pictures, labels, goal }: GameOptions): Face[] {
  const count = addressOf(pictures, 4) && pictures.length === 1 ? Math.log2(goal) : pictures.length;
  return Array.from({ length: Math.max(count, labels.length) }, (_, index) => ({
    picture: index < count ? addressOf(pictures, 2 ** (index + 1)) : '',
    name: labels[index] ?? '',
  }));
}

function withoutEmptyEnd(items: string[]): string[] {
  return items.slice(0, items.map(Boolean).lastIndexOf(true) + 1);
}

/** Commas separate the labels, unless one has a comma or quotes of its own, which JSON keeps. */
function joinLabels(labels: string[]): string {
  const [plain, json] = [labels.join(', '), JSON.stringify(labels)];
  return JSON.stringify(readLabels(plain, 'labels', () => {})) === json ? plain : json;
}

export const choicesOfFaces = (faces: Face[]): Choices => ({
  pictures: joinPictures(withoutEmptyEnd(faces.map(({ picture }) => picture)).map((p) => p || '-')),
  labels: joinLabels(withoutEmptyEnd(faces.map(({ name }) => name.trim()))),
});

/** Puts pictures on the tiles from `first` up. A word that a tile already has names its picture. */
function placed(faces: Face[], first: number, added: Face[]): Choices {
  if (first + added.length > MAX_PICTURES) {
    throw new Error(`A game has room for ${MAX_PICTURES} pictures, one for each tile.`);
  }
  const named = added.map(({ picture, name }, index) => ({
    picture,
    name: faces[first + index]?.name || name,
  }));
  return choicesOfFaces([...faces.slice(0, first), ...named, ...faces.slice(first + added.length)]);
}

/** Replaces the pictures. The names of earlier pictures go with them, and so do a skin's words. */
export function withNewPictures({ values, attributes }: Game, added: Face[]): Choices {
  const keepsWords = !values.pictures.length && !areSkinLabels(attributes.labels);
  return placed(keepsWords ? facesOf(values) : [], 0, added);
}

export function withAddedPictures({ values }: Game, added: Face[]): Choices {
  const faces = facesOf(values);
  return placed(faces, withoutEmptyEnd(faces.map(({ picture }) => picture)).length, added);
}
