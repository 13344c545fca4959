// Shows what the choices come to: the preview, and the things to download and copy.
import { downloadLink, zipLink } from '../downloads.js';
import { byId } from '../element.js';
import { aboutTo, type Ending } from './endings.js';
import { field } from './form.js';
import type { Game } from './game.js';
import { preview } from './preview.js';
import type { Instructions } from './routes.js';
import { nameOfFile } from './upload.js';

const EVERY_TILE = '2 4 8 16/32 64 128 256/512 1024 2048 0';

/** Laying out a snippet of this many characters takes long enough to be felt at each key. */
const LONG_SNIPPET = 10_000;
const TYPING_PAUSE = 700;

let snippetTimer: number | undefined;

export type Scene = 'play' | Ending;

export function showPreview(game: Game, scene: Scene): void {
  const target = document.querySelector('game-2048')!;
  // A preview with limited tries is not saved, or the author could run out of tries for good.
  const inPlay = game.values.restarts < Infinity ? { storage: 'off' } : {};
  preview(target, game, scene === 'play' ? inPlay : aboutTo(scene, game.values));
  if (scene !== 'play' && !target.moves) target.move('left');
  for (const button of byId('scenes').children) {
    button.setAttribute('aria-pressed', `${(button as HTMLButtonElement).value === scene}`);
  }
  preview(byId('every-tile'), game, { start: EVERY_TILE });
}

function downloadButton(path: string): HTMLElement {
  const name = nameOfFile(path);
  const link = downloadLink(`dist/${path}`, name);
  return Object.assign(link, { className: 'button', textContent: `Download ${name}` });
}

/** A long snippet that is unfolded appears only once the author has stopped typing. */
export function showSnippet(snippet: string): void {
  const write = (): unknown => (field('snippet').value = snippet);
  clearTimeout(snippetTimer);
  if (snippet.length < LONG_SNIPPET || !byId('snippet-code').hasAttribute('open')) write();
  else snippetTimer = window.setTimeout(write, TYPING_PAUSE);
}

export function showInstructions(result: Instructions): void {
  const { files, skins, snippet, css, listener, tables, loaded } = result;
  byId('downloads').replaceChildren(...files.map(downloadButton));
  byId('download-step').hidden = !files.length;
  byId('upload-what').textContent =
    files.length > 1
      ? 'Upload both files into one folder of your site.'
      : 'Upload it to your site.';
  byId('sets').replaceChildren(...skins.flatMap((name) => [' ', zipLink(name)]));
  byId('sets-step').hidden = !skins.length;
  byId('folder-read').textContent = loaded.length ? `The snippet uses ${loaded.join(' and ')}` : '';
  byId('size').textContent = `${Math.ceil(snippet.length / 1000)} kB`;
  showSnippet(snippet);
  for (const [name, text] of Object.entries({ css, listener, tables })) {
    field(name).value = text;
  }
  byId('css-step').hidden = !css;
  field<HTMLTextAreaElement>('tables').rows = tables.split('\n').length;
  byId('tables-step').hidden = !tables;
}
