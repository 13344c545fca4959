import { html, nothing, type TemplateResult } from 'lit';
import type { Appearance } from '../../element/view/model.js';
import { tilesUpTo } from '../../engine/rules.js';

/** What a host has styled on its game looks the same in that game's review. */
const REVIEW_PARTS = ['button', 'close', 'practice', 'board', 'cell', 'tile']
  .concat(tilesUpTo(131072).map((value) => `tile-${value}`))
  .join();

/** The host's page did not make this viewer, so it must not hear its events. */
const keepInside = (event: Event): void => event.stopPropagation();

/** A viewer that plays or reviews a game inside another element, in that element's look. */
export const nestedViewer = (
  replay: string,
  heading: string,
  { options, translator }: Pick<Appearance, 'options' | 'translator'>,
  mode: 'watch' | 'review' = 'watch',
): TemplateResult => html`
  <game-2048-viewer
    ?hidden=${!replay}
    ?autoplay=${mode === 'watch'}
    ?review=${mode === 'review'}
    move=${mode === 'review' ? 'last' : 0}
    exportparts=${mode === 'review' ? REVIEW_PARTS : nothing}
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
