// Shows what the choices came to: the preview, the warnings, and the things to take away.
import { builtFile, zipLink } from '../downloads.js';
import { element } from '../element.js';
import { fields, form } from './form.js';
import { dress } from './game.js';

const EVERY_TILE = '2 4 8 16/32 64 128 256/512 1024 2048 0';

const byId = (id) => document.getElementById(id);

export function showPreview({ options, values, look }) {
  const game = document.querySelector('game-2048');
  // Or a lost preview with one try would stay lost, also after a reload.
  const unsaved = values.restarts < Infinity ? { storage: 'off' } : {};
  dress(game, { options: { ...options, ...unsaved }, look });
  if (look.width) game.style.setProperty('--width', `${look.width}px`);
  dress(byId('every-tile'), { options: { ...options, start: EVERY_TILE }, look });
}

export function showInstructions({ file, sets, snippet, css, listener, folder }) {
  if (file) {
    const link = { href: builtFile(file), download: file, textContent: `Download ${file}` };
    Object.assign(byId('download'), link);
  }
  byId('sets').replaceChildren(...sets.flatMap((name) => [' ', zipLink(name)]));
  byId('sets-step').hidden = !sets.length;
  const isRepaired = folder && folder !== fields.folder.value.trim();
  byId('folder-read').textContent = isRepaired ? `The snippet uses ${folder}` : '';
  fields.snippet.value = snippet;
  fields.css.value = css;
  fields.listener.value = listener;
  byId('css-step').hidden = !css;
  form.querySelector('[data-copy=snippet]').disabled = !snippet;
}

function warningNode({ text, remedy }, choose) {
  const node = element('p', {}, text);
  if (!remedy) return node;
  const button = element('button', { type: 'button' }, remedy.label);
  button.addEventListener('click', () => {
    // The button is about to go, and must not take the keyboard's place with it.
    button.closest('[data-warnings]').focus({ preventScroll: true });
    choose(remedy.choices);
  });
  node.append(' ', button);
  return node;
}

/** Each warning stands by its field. Those that lie further up stand again by the snippet. */
export function showWarnings(warnings, choose) {
  const placeOf = ({ name }) =>
    form.querySelector(`[data-warnings~="${name}"]`) ??
    form.querySelector('[data-warnings=others]');
  for (const place of form.querySelectorAll('[data-warnings]')) {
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
