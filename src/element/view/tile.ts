import { html, nothing, type TemplateResult } from 'lit';
import type { Faces } from './faces.js';

/** The last tile that has a colour of its own. */
const LAST_COLOURED = 2048;

const classOf = (value: number): string =>
  value > LAST_COLOURED ? 'tile super' : `tile digits-${`${value}`.length}`;

const styleOf = (value: number): string =>
  value > LAST_COLOURED ? `--_digits:${`${value}`.length}` : '';

const numberTile = (value: number, emptyText: string): TemplateResult => html`
  <div
    class=${value ? classOf(value) : 'unseen'}
    part=${value ? `tile tile-${value}` : nothing}
    translate=${value ? 'no' : nothing}
    .style=${styleOf(value)}
    .textContent=${value || emptyText}
  ></div>
`;

/** One emoji or one character can be as large as a picture. */
const isSign = (label: string): boolean => [...label].length === 1 || !/[\p{L}\p{N}]/u.test(label);

function faceTile(value: number, emptyText: string, faces: Faces): TemplateResult {
  const name = value ? faces.name(value) : emptyText;
  const picture = value ? faces.picture(value) : undefined;
  const showsLabel = value && !picture && name !== `${value}`;
  const labelKind = isSign(name) ? 'sign' : 'words';
  const nameClass = showsLabel ? 'fit label' : 'number';
  // prettier-ignore
  return html`<div
    class=${value ? `${classOf(value)} face ${showsLabel ? labelKind : ''}` : 'unseen'}
    part=${value ? `tile tile-${value}` : nothing}
    translate=${value ? 'no' : nothing}
    .style=${styleOf(value)}
  ><img alt="" ?hidden=${!picture} src=${picture ?? nothing} /><span
    class=${picture ? 'unseen' : nameClass}
    .textContent=${name}
  ></span></div>`;
}

/** What lies on a cell: a tile, or for a screen reader the word for none. */
export const tile = (value: number, faces: Faces, emptyText = ''): TemplateResult =>
  faces.areCustom ? faceTile(value, emptyText, faces) : numberTile(value, emptyText);
