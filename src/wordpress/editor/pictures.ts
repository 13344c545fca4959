import { addressOf } from '../../element/view/faces.js';
import type { Block } from './block.js';
import { button, lines } from './controls.js';
import { __, Fragment, h, sprintf } from './globals.js';

const { MediaUpload, MediaUploadCheck } = wp.blockEditor;

interface Media {
  url: string;
  sizes?: { medium?: { url: string } };
}

const GRID = { display: 'grid', gridTemplateColumns: 'repeat(4, 1fr)', gap: 4, marginBottom: 16 };
const TILE = {
  width: '100%',
  height: 64,
  padding: 2,
  flexDirection: 'column',
  justifyContent: 'center',
};
const THUMBNAIL = { width: 40, height: 40, objectFit: 'contain' };
const REMOVE = {
  position: 'absolute',
  top: 1,
  right: 1,
  minWidth: 24,
  width: 24,
  height: 24,
  padding: 0,
  background: '#fffc',
};

/** Takes the medium size if there is one, because a tile is too small for the full photograph. */
const addressForTile = ({ url, sizes }: Media): string => sizes?.medium?.url ?? url;

/** Lists each tile's address, also if one address with {value} stands for all. It is empty for a tile without a picture. */
function addressesFor(block: Block, tiles: number[]): string[] {
  const pictures = block.value('pictures');
  const shown = tiles.map((tile) => addressOf(pictures, tile));
  return [...shown, ...pictures.slice(tiles.length)].map((address) =>
    address === '-' ? '' : address,
  );
}

/** Puts addresses on the tiles from the one at `index` on. An empty one takes the picture off. */
function place(block: Block, tiles: number[], index: number, chosen: string[]): void {
  const addresses = addressesFor(block, tiles);
  addresses.splice(index, chosen.length, ...chosen);
  while (addresses.at(-1) === '') addresses.pop();
  const words = addresses.map((address) => address.replace(/\s/g, encodeURIComponent) || '-');
  block.set({ pictures: words.join('\n') });
}

function tileButtons(tile: number, address: string, onChoose: (chosen: string[]) => void): object {
  /* translators: %d: A tile, such as 2 or 4. */
  const title = sprintf(__('Picture for %d', 'game-2048-element'), tile);
  const choose = h(MediaUpload, {
    title,
    allowedTypes: ['image'],
    multiple: 'add',
    onSelect: (chosen: Media[]) => onChoose(chosen.map(addressForTile)),
    render: ({ open }: { open: () => void }) =>
      button(
        { 'aria-label': title, style: TILE, onClick: open },
        address && h('img', { src: address, alt: '', style: THUMBNAIL }),
        tile,
      ),
  });
  const remove = button({
    /* translators: %d: A tile, such as 2 or 4. */
    label: sprintf(__('Remove the picture for %d', 'game-2048-element'), tile),
    icon: 'no-alt',
    variant: undefined,
    style: REMOVE,
    onClick: () => onChoose(['']),
  });
  return h('div', { key: tile, style: { position: 'relative' } }, choose, address && remove);
}

/** A button for each tile that opens the media library, and the addresses that it leads to. */
export function pictureControls(block: Block, tiles: number[]): object {
  const addresses = addressesFor(block, tiles);
  const buttons = tiles.map((tile, index) =>
    tileButtons(tile, addresses[index], (chosen) => place(block, tiles, index, chosen)),
  );
  return h(
    Fragment,
    null,
    h(
      MediaUploadCheck,
      null,
      h(
        'p',
        null,
        __(
          'Press a tile to choose its picture. Choose several to fill the next tiles too.',
          'game-2048-element',
        ),
      ),
      h('div', { style: GRID }, buttons),
    ),
    lines(block, 'pictures', __('Picture addresses', 'game-2048-element'), {
      /* translators: Leave {value} as it is. */
      help: __(
        "Write one address on each line, and - to skip a tile. Or write a single address, in which {value} stands for the tile's number.",
        'game-2048-element',
      ),
      dir: 'ltr',
    }),
  );
}
