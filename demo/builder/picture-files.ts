// Turns pictures into data: URLs, so that a snippet can hold them.
import { LARGEST_GOAL } from '../../src/authoring/tiles.js';
import { tilesUpTo } from '../../src/engine/rules.js';
import type { GameOptions } from '../../src/element/options/readers.js';
import { addressOf } from '../../src/element/view/faces.js';
import { isOfSkin, isPacked, MAX_PICTURES, type Face } from './pictures.js';
import type { SiteFiles } from './site-files.js';

/** Twice a tile's usual side, for sharp screens. */
const SIDE = 160;
const MAX_SVG_BYTES = 30_000;
const ALL_TILES = tilesUpTo(LARGEST_GOAL);

function toDataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error!);
    reader.readAsDataURL(blob);
  });
}

/** A picture as a data: address, scaled down so that a photo does not swell the snippet. */
async function shrink(blob: Blob): Promise<string> {
  const image = new Image();
  image.src = await toDataAddress(blob);
  await image.decode();
  if (blob.type.startsWith('image/svg') && blob.size <= MAX_SVG_BYTES) return image.src;
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.85);
}

/** A name such as "cat" from `1 cat.png`. A camera's file name, such as `IMG_0042.jpg`, gives none. */
function nameOf(file: File): string {
  const name = file.name
    .replace(/\.\w+$/, '')
    .replace(/^[\d\s._-]+/, '')
    .replace(/[_-]/g, ' ');
  return /^[\p{L}\p{M} ]{1,30}$/u.test(name) ? name : '';
}

/** Reads files from the author's computer, in the order of their names. Throws if one is no picture. */
export async function readPictureFiles(files: File[]): Promise<Face[]> {
  if (files.length > MAX_PICTURES) {
    throw new Error(`Choose at most ${MAX_PICTURES} pictures, one for each tile.`);
  }
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return Promise.all(
    sorted.map(async (file) => {
      const picture = await shrink(file).catch((cause: unknown) => {
        throw new Error(`${file.name} is not a picture that this browser can read.`, { cause });
      });
      return { picture, name: nameOf(file) };
    }),
  );
}

async function pack(address: string, site: SiteFiles): Promise<string> {
  if (isPacked(address)) return address;
  if (isOfSkin(address)) return site.pack(address);
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await shrink(await response.blob());
  } catch (cause) {
    throw new Error(
      `The picture ${address.slice(0, 200)} is missing, or its site does not allow copying it. Save the pictures, and choose them from your computer instead.`,
      { cause },
    );
  }
}

/** Packs all pictures of a game. An address with {value} is tried past the goal until one is missing. */
export async function packAll({ pictures, goal }: GameOptions, site: SiteFiles): Promise<string[]> {
  const packed: string[] = [];
  for (const value of ALL_TILES) {
    try {
      packed.push(await pack(addressOf(pictures, value) || '-', site));
    } catch (error) {
      if (value <= goal) throw error;
      break;
    }
  }
  while (packed.at(-1) === '-') packed.pop();
  return packed;
}
