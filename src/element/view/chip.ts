import { html, nothing, type TemplateResult } from 'lit';
import { coloursOfTile } from './colours.js';
import type { Faces } from './faces.js';

/**
 * A small likeness of a tile for use in a text. Unlike a tile, it is as wide as its name needs.
 * With `hasParts`, a host's styles for tiles apply to it too.
 */
export function chip(value: number, faces: Faces, hasParts = false): TemplateResult {
  const { fill, text } = coloursOfTile(value);
  const [name, picture] = [faces.name(value), faces.picture(value)];
  // The reader never sees this number on the board, because the picture stands in its place.
  const isNameless = picture && name === `${value}`;
  // prettier-ignore
  return html`<span
    class="chip"
    part=${hasParts ? `tile tile-${value}` : nothing}
    translate="no"
    .style=${`--_fill:${fill};--_ink:${text}`}
  ><img alt="" ?hidden=${!picture} src=${picture ?? nothing} /><bdi
    class=${isNameless ? 'unseen' : ''}
    lang=${faces.lang}
    .textContent=${name}
  ></bdi></span>`;
}
