import type { ReactiveElement } from 'lit';
import type { AppearanceOptions } from '../options/readers.js';
import { warn } from '../dom/warn.js';

/** What stands on the tiles. */
export interface Faces {
  /** Whether any tile may show something else than its number. */
  areCustom: boolean;
  /** The language of the labels. */
  lang: string;
  /** A tile's label, or else its number. */
  name: (value: number) => string;
  /** The address of a tile's picture, once that is there. */
  picture(value: number): string | undefined;
}

const VALUE = /{value}|%7Bvalue%7D/gi;

const indexOf = (value: number): number => Math.round(Math.log2(value)) - 1;

/** The address of one tile's picture; empty if it has none. */
export function addressOf(pictures: readonly string[], value: number): string {
  const isPattern = pictures.length === 1 && pictures[0].search(VALUE) >= 0;
  const address = pictures[isPattern ? 0 : indexOf(value)] ?? '';
  return address === '-' ? '' : address.replace(VALUE, `${value}`);
}

export const facesOf = (
  { labels, pictures }: AppearanceOptions,
  loader: PictureLoader,
  lang: string,
): Faces => ({
  lang,
  areCustom: labels.length + pictures.length > 0,
  name: (value) => labels[indexOf(value)] || `${value}`,
  picture(value) {
    const address = addressOf(pictures, value);
    return loader.isLoaded(address) ? address : undefined;
  },
});

/** Fetches a host's pictures, and renders it as they arrive. */
export class PictureLoader {
  readonly #host: ReactiveElement;
  /** While we hold these images, the browser draws every tile from them and fetches none again. */
  #images = new Map<string, HTMLImageElement>();
  readonly #loaded = new WeakSet<HTMLImageElement>();
  #list: readonly string[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  isLoaded(address: string): boolean {
    return this.#loaded.has(this.#images.get(address)!);
  }

  /** Fetches those pictures of these tiles that it does not have yet. */
  load(pictures: readonly string[], tiles: number[]): void {
    const earlier = this.#images;
    if (pictures !== this.#list) this.#images = new Map();
    this.#list = pictures;
    for (const value of tiles) {
      const address = addressOf(pictures, value);
      if (!address || this.#images.has(address)) continue;
      this.#images.set(address, earlier.get(address) ?? this.#fetch(address));
    }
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
