import type { ReactiveElement } from 'lit';
import type { LookOptions } from '../options/readers.js';
import { warn } from '../warn.js';

/** What stands on the tiles. */
export interface Faces {
  /** Whether any tile may show something else than its number. */
  areCustom: boolean;
  /** A tile's label, or else its number. */
  name(value: number): string;
  /** The address of a tile's picture, once that is there. */
  picture(value: number): string | undefined;
}

const VALUE = /{value}|%7Bvalue%7D/gi;

const indexOf = (value: number): number => Math.round(Math.log2(value)) - 1;

/** Pictures are fetched two values ahead, which is this many times the largest tile. */
export const AHEAD = 4;

/** The address of one tile's picture; empty if it has none. */
export function addressOf(pictures: readonly string[], value: number): string {
  const isPattern = pictures.length === 1 && pictures[0].search(VALUE) >= 0;
  const address = pictures[isPattern ? 0 : indexOf(value)] ?? '';
  return address === '-' ? '' : address.replace(VALUE, `${value}`);
}

/** Fetches a host's pictures, and redraws it as they arrive. */
export class Pictures {
  readonly #host: ReactiveElement;
  /** Held on to, so that the browser serves every tile from them and asks for none again. */
  #images = new Map<string, HTMLImageElement>();
  readonly #loaded = new WeakSet<HTMLImageElement>();
  #list: readonly string[] = [];
  #byValue = new Map<number, string>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The faces as they are now. Pictures up to the tile `upTo` are fetched, if they are not yet. */
  faces({ labels, pictures }: LookOptions, upTo: number): Faces {
    const earlier = this.#images;
    if (pictures !== this.#list) {
      this.#list = pictures;
      this.#images = new Map();
      this.#byValue = new Map();
    }
    for (let value = 2; pictures.length && value <= upTo; value *= 2) {
      if (this.#byValue.has(value)) continue;
      const address = addressOf(pictures, value);
      this.#byValue.set(value, address);
      if (!address || this.#images.has(address)) continue;
      this.#images.set(address, earlier.get(address) ?? this.#fetch(address));
    }
    return {
      areCustom: labels.length + pictures.length > 0,
      name: (value) => labels[indexOf(value)] || `${value}`,
      picture: (value) => {
        const address = this.#byValue.get(value) ?? '';
        return this.#loaded.has(this.#images.get(address)!) ? address : undefined;
      },
    };
  }

  #fetch(address: string): HTMLImageElement {
    const host = this.#host;
    const image = host.ownerDocument.createElement('img');
    image.onload = (): void => {
      this.#loaded.add(image);
      host.requestUpdate();
    };
    image.onerror = (): void =>
      warn(`"${address.slice(0, 200)}" in pictures does not load as an image.`, host.localName);
    image.src = address;
    return image;
  }
}
