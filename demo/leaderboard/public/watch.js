import { nameOf } from './wording.js';

const dialog = document.querySelector('#watch');
const viewer = dialog.querySelector('game-2048-viewer');

// So that the same game starts from its beginning when it is chosen again.
dialog.addEventListener('close', () => viewer.removeAttribute('replay'));

/** Plays a row's game in the viewer. */
export function watch(entry) {
  dialog.querySelector('bdi').textContent = nameOf(entry);
  viewer.setAttribute('replay', entry.replay);
  dialog.showModal();
  viewer.focus();
}
