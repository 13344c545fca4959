import { html, type TemplateResult } from 'lit';
import type { Appearance } from '../../element/view/model.js';

/** Its events are no business of the host's page, which did not make it. */
const keepInside = (event: Event): void => event.stopPropagation();

/** A viewer that plays a game inside another element, in that element's look. */
export const nestedViewer = (
  replay: string,
  heading: string,
  { options, translator }: Pick<Appearance, 'options' | 'translator'>,
): TemplateResult => html`
  <game-2048-viewer
    autoplay
    lang=${translator.pageTag}
    .replay=${replay}
    .heading=${heading}
    .theme=${options.theme}
    .numbers=${options.numbers}
    .labels=${options.labels}
    .pictures=${options.pictures}
    .strings=${options.strings}
    @seek=${keepInside}
  ></game-2048-viewer>
`;
