// The builder. Every change goes through `choose`, and all that is shown follows from the choices.
import { copy, copyFrom } from '../copy.js';
import { downloadLink } from '../downloads.js';
import { blank, DEFAULTS, fromFragment, toFragment } from './choices.js';
import { choicesOf, completeForm, fields, fillForm, form } from './form.js';
import { describeGame } from './game.js';
import { LANGUAGES } from './languages.js';
import { COLOUR_NAMES } from './look.js';
import { showInstructions, showPreview, showWarnings } from './output.js';
import { joinPictures, readPictureFiles } from './pictures.js';
import { instructions, isFramed, ROUTES } from './routes.js';
import { FILE_NAME, singleFile } from './single-file.js';
import { offerSkins } from './skin-picker.js';

/** Chat apps may cut a longer one. */
const LONG_LINK = 2000;

const byId = (id) => document.getElementById(id);

let choices;
let game;

/** The choices as they take effect. A page of its own has no page whose language it could follow. */
function effective() {
  const route = Object.hasOwn(ROUTES, choices.route) ? choices.route : DEFAULTS.route;
  const lacksLanguage = isFramed(route) && !LANGUAGES.has(choices.lang);
  return { ...choices, route, lang: lacksLanguage ? 'en' : choices.lang };
}

async function show() {
  const chosen = effective();
  const described = describeGame(chosen);
  game = described;
  fillForm(chosen, game);
  markSkin(choices);
  showPreview(game);
  for (const status of form.querySelectorAll('.status')) status.textContent = '';

  // Pictures may have to be fetched first, and meanwhile the old snippet must not be copied.
  fields.snippet.value = '';
  const result = await instructions(chosen.route, game, fields.folder.value);
  if (game !== described) return;
  showInstructions(result);
  showWarnings([...game.warnings, ...result.warnings], chooseAtOnce);
}

/**
 * The folder stays out of the address, in this tab's history. From a stranger's link it would put
 * the stranger's script into the snippet.
 */
function remember(method = 'replaceState') {
  const address = location.pathname + location.search + toFragment(choices);
  try {
    history[method]({ folder: fields.folder.value }, '', address);
  } catch {
    // Safari limits how often this is done. The field's `change` event makes up for it.
  }
}

function recall() {
  choices = fromFragment(location.hash);
  fields.folder.value = history.state?.folder ?? fields.folder.value;
  show();
}

function choose(changes) {
  choices = { ...choices, ...changes };
  show();
}

/** For a click that replaces what may have taken long to type: Back brings that back. */
function chooseAtOnce(changes) {
  const before = toFragment(choices);
  choose(changes);
  if (toFragment(choices) !== before) remember('pushState');
}

async function takePictures(input) {
  try {
    const pictures = await readPictureFiles(input.files);
    if (pictures.length) chooseAtOnce({ pictures: joinPictures(pictures) });
  } catch (error) {
    byId('files-status').textContent = error.message;
  }
  input.value = '';
}

async function downloadFile() {
  const status = byId('file-status');
  status.textContent = 'Packing…';
  try {
    const page = new Blob([await singleFile(game)], { type: 'text/html' });
    downloadLink(URL.createObjectURL(page), FILE_NAME).click();
    status.textContent = `${FILE_NAME} is in your downloads. Open it to play.`;
  } catch (error) {
    status.textContent = error.message;
  }
}

async function copyLink() {
  const status = byId('link-status');
  const isCopied = await copy(location.href);
  status.textContent = isCopied ? 'Copied.' : 'Copy it from the address bar.';
  if (location.href.length > LONG_LINK) status.append(' It is long, and a chat app may cut it.');
}

completeForm();
const markSkin = offerSkins(byId('skins'), chooseAtOnce);

form.addEventListener('input', ({ target }) => {
  if (target.type === 'file') return;
  choose(target.name === 'folder' ? {} : choicesOf(target));
  // A dragged colour picker fires more often than browsers let the address change.
  if (target.type !== 'color') remember();
});
form.addEventListener('change', ({ target }) => {
  if (target.type === 'file') takePictures(target);
  else remember();
});
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', recall);

for (const button of form.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', () =>
    copyFrom(fields[button.dataset.copy], button.nextElementSibling),
  );
}
byId('download-file').addEventListener('click', downloadFile);
byId('copy-link').addEventListener('click', copyLink);
byId('usual-colours').addEventListener('click', () => chooseAtOnce(blank(COLOUR_NAMES)));
byId('no-pictures').addEventListener('click', () => {
  fields.labels.focus();
  chooseAtOnce({ pictures: '' });
});
byId('start-again').addEventListener('click', () => chooseAtOnce(DEFAULTS));

recall();
