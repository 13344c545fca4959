// The builder. Every change goes through `choose`, and all that is shown follows from the choices.
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { copy } from '../../src/extras/text-field/clipboard.js';
import { copyFrom } from '../copy.js';
import { downloadLink } from '../downloads.js';
import { byId } from '../element.js';
import { followEvents } from '../scoreboard.js';
import { blank, DEFAULTS, toFragment, type Choices } from './choices.js';
import { choicesIn, completeForm, field, fillForm, form } from './form.js';
import { describeGame, type Game } from './game.js';
import { recall, remember } from './history.js';
import { ANY_PAGE, LANGUAGES } from './languages.js';
import { showInstructions, showPreview, showWarnings } from './output.js';
import { readPictureFiles } from './picture-files.js';
import { joinPictures, labelsFor } from './pictures.js';
import { FILE_NAME, instructions, isFramed, ROUTES, sourcesFor } from './routes.js';
import { singleFile } from './single-file.js';
import { siteFiles } from './site-files.js';
import { offerStartingPoints } from './starting-points.js';

/** Chat apps may cut a longer one. */
const LONG_LINK = 2000;

const site = siteFiles();
let choices: Choices;
let game: Game;

/** A page of its own has no page whose language it could follow. */
function languageFor(route: string): string {
  if (isFramed(route) && !LANGUAGES.has(choices.lang)) return 'en';
  return choices.lang === ANY_PAGE ? '' : choices.lang;
}

async function show(): Promise<void> {
  const route = Object.hasOwn(ROUTES, choices.route) ? choices.route : DEFAULTS.route;
  const sources = sourcesFor(route, site);
  const source = sources.find((each) => each === choices.source) ?? sources[0];
  const inEffect = { ...choices, route, source, lang: languageFor(route) };
  const described = describeGame(inEffect);
  game = described;
  fillForm(inEffect, game, sources);
  markStartingPoint(choices);
  showPreview(game);
  for (const status of form.querySelectorAll('.status')) status.textContent = '';

  // The script may have to be fetched first, and meanwhile the old snippet must not be copied.
  field('snippet').value = '';
  const result = await instructions(game, { route, source, typed: field('folder').value }, site);
  if (game !== described) return;
  showInstructions(result);
  showWarnings([...game.warnings, ...result.warnings], chooseAtOnce);
}

function keep(method?: 'pushState'): void {
  remember({ choices, upload: field('folder').value }, method);
}

function restore(): void {
  const work = recall();
  choices = work.choices;
  field('folder').value = work.upload;
  keep();
  void show();
}

function choose(changes: Choices): void {
  choices = { ...choices, ...changes };
  void show();
}

/** For a click that replaces what may have taken long to type: Back brings that back. */
function chooseAtOnce(changes: Choices): void {
  const before = toFragment(choices);
  choose(changes);
  if (toFragment(choices) !== before) keep('pushState');
}

async function takePictures(input: HTMLInputElement): Promise<void> {
  try {
    const read = await readPictureFiles([...input.files!]);
    const pictures = joinPictures(read.pictures);
    if (pictures) chooseAtOnce({ pictures, labels: labelsFor(pictures, choices, read.names) });
  } catch (error) {
    byId('files-status').textContent = (error as Error).message;
  }
  input.value = '';
}

async function downloadFile(): Promise<void> {
  const status = byId('file-status');
  status.textContent = 'Packing…';
  try {
    const page = new Blob([await singleFile(game, site)], { type: 'text/html' });
    downloadLink(URL.createObjectURL(page), FILE_NAME).click();
    status.textContent = `${FILE_NAME} is in your downloads. Open it to play.`;
  } catch (error) {
    status.textContent = (error as Error).message;
  }
}

async function copyLink(): Promise<void> {
  const status = byId('link-status');
  const isCopied = await copy(location.href, document);
  status.textContent = isCopied ? 'Copied.' : 'Copy it from the address bar.';
  if (location.href.length > LONG_LINK) status.append(' It is long, and a chat app may cut it.');
}

function onInput(input: HTMLInputElement): void {
  if (input.type === 'file') return;
  const changes = input.name === 'folder' ? {} : choicesIn(input);
  if (input.name === 'pictures') changes.labels = labelsFor(input.value, choices);
  choose(changes);
  // A dragged colour picker fires more often than browsers let the address change.
  if (input.type !== 'color') keep();
}

const onClick = (id: string, listener: () => unknown): void =>
  byId(id).addEventListener('click', listener);

completeForm();
const markStartingPoint = offerStartingPoints(byId('skins'), chooseAtOnce);

form.addEventListener('input', ({ target }) => onInput(target as HTMLInputElement));
form.addEventListener('change', ({ target }) => {
  const input = target as HTMLInputElement;
  if (input.type === 'file') void takePictures(input);
  else keep();
});
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', restore);

for (const button of form.querySelectorAll<HTMLElement>('[data-copy]')) {
  button.addEventListener('click', () => {
    void copyFrom(field(button.dataset.copy!), button.nextElementSibling!);
  });
}
onClick('download-file', downloadFile);
onClick('copy-link', copyLink);
onClick('usual-colours', () => chooseAtOnce(blank([...COLOUR_NAMES, 'palette'])));
onClick('start-again', () => chooseAtOnce(DEFAULTS));
onClick('to-snippet', () => chooseAtOnce({ route: 'tag', source: '' }));
onClick('no-pictures', () => {
  field('labels').focus();
  chooseAtOnce({ pictures: '' });
});

restore();
followEvents(document.querySelector('game-2048')!);
