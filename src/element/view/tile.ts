import { html, nothing, type TemplateResult } from 'lit';
import { LAST_COLOURED } from './colours.js';
import type { Faces } from './faces.js';

function classOf(value: number): string {
  const digits = `${value}`.length;
  if (value <= LAST_COLOURED) return `tile digits-${digits}`;
  return digits < 7 ? 'tile super' : 'tile super long';
}

const styleOf = (value: number): string | typeof nothing =>
  value > LAST_COLOURED ? `--_digits:${`${value}`.length}` : nothing;

const numberTile = (value: number, emptyText: string): TemplateResult => html`
  <div
    class=${value ? classOf(value) : 'unseen'}
    part=${value ? `tile tile-${value}` : nothing}
    translate=${value ? 'no' : nothing}
    .style=${styleOf(value)}
    .textContent=${value || emptyText}
  ></div>
`;

/** A digit in a keycap, or the letter of the information sign, is an emoji too. */
const LETTER_OR_DIGIT = /[\p{L}\p{N}](?!\ufe0f|\u20e3)/u;

/** Emoji can be as large as a picture. H and He, or one Han character and two, share a size. */
function sizeOf(label: string): 'sign' | 'short' | 'words' {
  if (!LETTER_OR_DIGIT.test(label)) return 'sign';
  return [...label].length <= 2 ? 'short' : 'words';
}

function faceTile(value: number, emptyText: string, faces: Faces): TemplateResult {
  const name = value ? faces.name(value) : emptyText;
  const picture = value ? faces.picture(value) : undefined;
  const showsLabel = value && !picture && name !== `${value}`;
  const nameClass = showsLabel ? 'fit label' : 'number';
  // prettier-ignore
  return html`<div
    class=${value ? `${classOf(value)} face ${showsLabel ? sizeOf(name) : ''}` : 'unseen'}
    part=${value ? `tile tile-${value}` : nothing}
    translate=${value ? 'no' : nothing}
    data-short=${value}
    .style=${styleOf(value)}
  ><img alt="" ?hidden=${!picture} src=${picture ?? nothing} /><span
    dir="auto"
    lang=${value ? faces.lang : nothing}
    class=${picture ? 'unseen' : nameClass}
    .textContent=${name}
  ></span></div>`;
}

/** What lies on a cell: a tile, or for a screen reader the word for none. */
export const tile = (value: number, faces: Faces, emptyText = ''): TemplateResult =>
  faces.areCustom ? faceTile(value, emptyText, faces) : numberTile(value, emptyText);
