import { LARGEST_GOAL, tilesUpTo } from './tiles.js';

const OF_A_SKIN = /^skins\/([a-z]+)\/\d+\.svg$/;
const VALUE = /{value}|%7Bvalue%7D/gi;

/** Twice a tile's usual side, for sharp screens. */
const SIDE = 160;
const MAX_SVG_BYTES = 30_000;

export const isFromGallery = (address) => OF_A_SKIN.test(address);
export const isPacked = (address) => address === '-' || /^data:/i.test(address);

/** The attribute's text. White space parts the addresses there. */
export const joinPictures = (addresses) =>
  addresses.map((address) => address.replace(/\s/g, encodeURIComponent)).join(' ');

/** The names of the gallery's sets that these pictures are from. Each set has a zip. */
export const gallerySets = (addresses) => [
  ...new Set(addresses.flatMap((address) => OF_A_SKIN.exec(address)?.[1] ?? [])),
];

/** Where the pictures are once the gallery's zips are unpacked into a host's folder. */
export const movedTo = (folder, addresses) =>
  addresses.map((address) =>
    isFromGallery(address) ? folder + address.slice('skins/'.length) : address,
  );

function toDataAddress(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A picture as a data: address, scaled down so that a photo does not swell the snippet. */
async function shrink(blob) {
  const image = new Image();
  image.src = await toDataAddress(blob);
  await image.decode();
  if (blob.type.startsWith('image/svg') && blob.size <= MAX_SVG_BYTES) return image.src;
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.85);
}

/** Files from the reader's computer, in the order of their names. Throws if one is no picture. */
export async function readPictureFiles(files) {
  const most = tilesUpTo(LARGEST_GOAL).length;
  if (files.length > most) throw new Error(`Choose at most ${most} pictures, one for each tile.`);
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return Promise.all(
    sorted.map((file) =>
      shrink(file).catch((cause) => {
        throw new Error(`${file.name} is not a picture that this browser can read.`, { cause });
      }),
    ),
  );
}

/** The picture at an address, as a data: address. Throws if it cannot be had. */
export async function pack(address) {
  if (isPacked(address)) return address;
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await shrink(await response.blob());
  } catch (cause) {
    throw new Error(
      `The picture ${address.slice(0, 200)} is missing, or its site lets no other copy it. Save the pictures, and choose them from your computer instead.`,
      { cause },
    );
  }
}

/** All pictures of a game. A pattern with {value} is followed past the goal as far as it goes. */
export async function packAll({ pictures, goal }) {
  const tiles = tilesUpTo(LARGEST_GOAL);
  const addressOf = (address, value) => address.replace(VALUE, value);
  const isPattern = pictures.length === 1 && pictures[0].search(VALUE) >= 0;
  if (!isPattern) {
    return Promise.all(
      pictures.map((address, index) => pack(addressOf(address, 2 ** (index + 1)))),
    );
  }
  const packed = [];
  for (const value of tiles) {
    try {
      packed.push(await pack(addressOf(pictures[0], value)));
    } catch (error) {
      if (value <= goal) throw error;
      break;
    }
  }
  return packed;
}
