// Shows what the choices came to: the preview, the warnings, and the things to take away.
import { zipLink } from '../downloads.js';
import { byId, element } from '../element.js';
import type { Choices, Warning } from './choices.js';
import { field, form } from './form.js';
import type { Game } from './game.js';
import { preview } from './preview.js';
import type { Instructions } from './routes.js';

const EVERY_TILE = '2 4 8 16/32 64 128 256/512 1024 2048 0';

type Choose = (changes: Choices) => void;

export function showPreview(game: Game): void {
  // Or a lost preview with one try would stay lost, also after a reload.
  const unsaved = game.values.restarts < Infinity ? { storage: 'off' } : {};
  preview(document.querySelector('game-2048')!, game, unsaved);
  preview(byId('every-tile'), game, { start: EVERY_TILE });
}

export function showInstructions(result: Instructions): void {
  const { file, skins, snippet, css, listener, uploaded } = result;
  if (file) {
    const link = { href: `dist/${file}`, download: file, textContent: `Download ${file}` };
    Object.assign(byId('download'), link);
  }
  byId('download-step').hidden = !file;
  byId('sets').replaceChildren(...skins.flatMap((name) => [' ', zipLink(name)]));
  byId('sets-step').hidden = !skins.length;
  const isRepaired = uploaded && uploaded !== field('folder').value.trim();
  byId('folder-read').textContent = isRepaired ? `The snippet uses ${uploaded}` : '';
  byId('size').textContent = `${Math.ceil(snippet.length / 1000)} kB`;
  field('snippet').value = snippet;
  field('css').value = css;
  field('listener').value = listener;
  byId('css-step').hidden = !css;
  form.querySelector<HTMLButtonElement>('[data-copy=snippet]')!.disabled = !snippet;
}

function warningNode({ text, remedy }: Warning, choose: Choose): HTMLElement {
  const node = element('p', {}, text);
  if (!remedy) return node;
  const button = element('button', { type: 'button' }, remedy.label);
  button.addEventListener('click', () => {
    // The button is about to go, and must not take the keyboard's place with it.
    button.closest<HTMLElement>('[data-warnings]')!.focus({ preventScroll: true });
    choose(remedy.choices);
  });
  node.append(' ', button);
  return node;
}

/** Each warning stands by its field. Those that lie further up stand again by the snippet. */
export function showWarnings(warnings: Warning[], choose: Choose): void {
  const placeOf = ({ name }: Warning): Element | null =>
    form.querySelector(`[data-warnings~="${name}"]`) ??
    form.querySelector('[data-warnings=others]');
  for (const place of form.querySelectorAll<HTMLElement>('[data-warnings]')) {
    const own = warnings.filter(
      (warning) =>
        placeOf(warning) === place ||
        (place.dataset.warnings === 'route' && warning.name !== 'folder'),
    );
    const nodes = own.map((warning) => warningNode(warning, choose));
    // Written anew, the same warning would be spoken again at every key.
    if (nodes.map((node) => node.textContent).join('') === place.textContent) continue;
    place.tabIndex = -1;
    place.replaceChildren(...nodes);
  }
}
