import { html, nothing, type TemplateResult } from 'lit';
import { LETTER_OR_DIGIT } from '../options/labels.js';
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

/**
 * Chooses a label's size. An emoji is drawn as large as a picture. Labels of one and two letters
 * share a size, so H matches He.
 */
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

/** Draws what lies on a cell: a tile, or the word "empty", which only a screen reader finds. */
export const tile = (value: number, faces: Faces, emptyText = ''): TemplateResult =>
  faces.areCustom ? faceTile(value, emptyText, faces) : numberTile(value, emptyText);
