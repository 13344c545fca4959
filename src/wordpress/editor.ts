// The blocks in the editor: their controls, and a preview. PHP renders them for readers.
import type { Embeddable } from '../embed/create.js';
import { GAME, VIEWER } from '../embed/kinds.js';
import { Block, type EditProps } from './editor/block.js';
import { gameSettings } from './editor/game-settings.js';
import { goalWarning } from './editor/goal.js';
import { h } from './editor/globals.js';
import { Preview } from './editor/preview.js';
import { viewerNotice, viewerSettings } from './editor/viewer-settings.js';

/** `controlsOf` gives the sidebar, and what stands above the preview. */
function register(name: string, kind: Embeddable, controlsOf: (block: Block) => unknown[]): void {
  function Edit(props: EditProps): object {
    const block = new Block(props, kind);
    return h('div', wp.blockEditor.useBlockProps(), ...controlsOf(block), h(Preview, { block }));
  }
  wp.blocks.registerBlockType(name, { edit: Edit, save: () => null });
}

register('game-2048/game', GAME, (block) => [gameSettings(block), goalWarning(block)]);
register('game-2048/viewer', VIEWER, (block) => [viewerSettings(block), viewerNotice(block)]);
