// The blocks in the editor: their controls, and a preview. PHP renders them for readers.
import type { Embeddable } from '../embed/create.js';
import { GAME, SCORES, VIEWER } from '../embed/kinds.js';
import { Block, type EditProps } from './editor/block.js';
import { gameSettings } from './editor/game-settings.js';
import { goalWarning } from './editor/goal.js';
import { h } from './editor/globals.js';
import { Preview } from './editor/preview.js';
import { scoresBlock, TableNotice } from './editor/scores.js';
import { viewerNotice, viewerSettings } from './editor/viewer-settings.js';

/** `contentOf` returns the block's sidebar and what the editor shows in the post. */
function register(name: string, kind: Embeddable, contentOf: (block: Block) => unknown[]): void {
  function Edit(props: EditProps): object {
    return h('div', wp.blockEditor.useBlockProps(), ...contentOf(new Block(props, kind)));
  }
  wp.blocks.registerBlockType(name, { edit: Edit, save: () => null });
}

register('game-2048/game', GAME, (block) => [
  gameSettings(block),
  goalWarning(block),
  h(TableNotice, { block }),
  h(Preview, { block }),
]);
register('game-2048/viewer', VIEWER, (block) => [
  viewerSettings(block),
  viewerNotice(block),
  h(Preview, { block }),
]);
register('game-2048/scores', SCORES, scoresBlock);
