// The builder. Every change goes to the draft, and `show` derives the whole page from that.
import { blank } from '../../src/authoring/presets.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { copyFrom, copySnippet } from '../copy.js';
import { byId } from '../element.js';
import { followEvents } from '../scoreboard.js';
import { adviceOn } from './advice.js';
import { DEFAULTS, toFragment, type Choices } from './choices.js';
import { Draft } from './draft.js';
import { choicesIn, completeForm, field, fillForm, form } from './form.js';
import { describeGame, type Game } from './game.js';
import { recall, remember } from './history.js';
import { ANY_PAGE, LANGUAGES } from './languages.js';
import { ownLanguage } from './locale.js';
import { showWarnings } from './messages.js';
import { showInstructions, showPreview, showSnippet, type Scene } from './output.js';
import { readPictureFiles } from './picture-files.js';
import { PictureList } from './picture-list.js';
import { withAddedPictures, withNewPictures } from './pictures.js';
import { markPresets, offerPresets } from './presets.js';
import { instructions, isFramed, mainFile, ROUTES, sourcesFor } from './routes.js';
import type { Instructions, Source } from './routes.js';
import { siteFiles } from './site-files.js';
import { copyLink, downloadFile } from './takeaways.js';
import type { TypedUpload } from './upload.js';

const site = siteFiles();
const language = ownLanguage(navigator.languages);
const START: Choices = { ...DEFAULTS, lang: language };

let draft: Draft;
let upload: TypedUpload;
let game: Game;
/** The instructions for `game`. They may have to wait for the script to be fetched. */
let pending: Promise<Instructions>;
/** The scene that the author chose for the preview, and the ending whose message they are typing. */
let chosenScene: Scene = 'play';
let typedScene: Scene | undefined;

/** The choices, with a route, a source and a language that go together. */
function choicesInEffect(): Choices {
  const { choices } = draft;
  const route = Object.hasOwn(ROUTES, choices.route) ? choices.route : DEFAULTS.route;
  const sources = sourcesFor(route, site);
  const source = sources.find((each) => each === choices.source) ?? sources[0];
  return { ...choices, route, source, lang: languageOn(route) };
}

/** A game in a frame cannot see the language of the page around it, so it needs one of its own. */
function languageOn(route: string): string {
  const { lang } = draft.choices;
  if (!isFramed(route) || LANGUAGES.has(lang)) return lang || ANY_PAGE;
  return lang === ANY_PAGE ? language : 'en';
}

function show(): void {
  const choices = choicesInEffect();
  game = describeGame(choices);
  fillForm(choices, game, sourcesFor(choices.route, site));
  markPresets(draft.choices);
  pictureList.show(game);
  showPreview(game, typedScene ?? chosenScene);
  for (const status of form.querySelectorAll('.status, .notes')) status.textContent = '';
  writeInstructions();
}

function writeInstructions(): void {
  const { route, source } = choicesInEffect();
  // The old snippet must not be copied while the new one waits for the script.
  showSnippet('');
  const written = instructions(game, { route, source: source as Source, ...upload }, site);
  pending = written;
  void written.then((result) => {
    if (pending !== written) return;
    showInstructions(result);
    showWarnings([...game.warnings, ...adviceOn(game, draft.opened), ...result.warnings], choose);
  });
}

/** Writes the instructions again, which also retries a fetch that has failed. */
async function latestInstructions(): Promise<Instructions> {
  writeInstructions();
  for (;;) {
    const awaited = pending;
    const result = await awaited;
    if (awaited === pending) return result;
  }
}

function keep(method?: 'pushState'): void {
  const isUntouched = toFragment(draft.choices) === toFragment(START);
  remember({ choices: isUntouched ? null : draft.choices, upload }, method);
}

function restore(): void {
  const work = recall();
  draft = new Draft(work.choices ?? START, language);
  upload = work.upload;
  field('folder').value = upload.typed;
  byId('cut-link').hidden = !work.isCutShort;
  typedScene = undefined;
  keep();
  show();
}

/** For a click that may replace what took long to enter. The Back button undoes it. */
function change(act: (draft: Draft) => void): Draft {
  const before = toFragment(draft.choices);
  act(draft);
  typedScene = undefined;
  show();
  if (toFragment(draft.choices) !== before) keep('pushState');
  return draft;
}

function choose(changes: Choices): void {
  change(() => draft.edit(changes));
}

function type(changes: Choices, { isKept = true } = {}): void {
  draft.edit(changes);
  typedScene = (['win', 'lose'] as const).find((name) => name in changes);
  show();
  if (isKept) keep();
}

async function takePictures(input: HTMLInputElement): Promise<void> {
  try {
    const faces = await readPictureFiles([...input.files!]);
    const place = input.id === 'more-files' ? withAddedPictures : withNewPictures;
    if (faces.length) {
      choose(place(game, faces));
      (byId('pictures') as HTMLDetailsElement).open = true;
    }
  } catch (error) {
    byId('pictures-status').textContent = (error as Error).message;
  }
  input.value = '';
}

function onInput(input: HTMLInputElement): void {
  if (input.type === 'file') return;
  if (input.name === 'folder') {
    upload = { typed: input.value, typedFor: mainFile(choicesInEffect().route, game) };
    type({});
  } else {
    // A dragged colour picker fires more often than browsers let the address change.
    type(choicesIn(input, game), { isKept: input.type !== 'color' });
  }
}

const onClick = (id: string, listener: (event: Event) => unknown): void =>
  byId(id).addEventListener('click', listener);

completeForm();
offerPresets(change);
const pictureList = new PictureList(type, choose);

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
onClick('scenes', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  chosenScene = target.value as Scene;
  typedScene = undefined;
  // Going through the real game starts an ending afresh, even if the author has played on from it.
  showPreview(game, 'play');
  showPreview(game, chosenScene);
});
onClick('copy-snippet', () =>
  copySnippet(latestInstructions(), field('snippet'), byId('snippet-status')),
);
onClick('download-file', () => downloadFile(game, site));
onClick('copy-link', () => copyLink(draft.choices, site));
onClick('choose-pictures', () => byId('files').click());
onClick('add-pictures', () => byId('more-files').click());
onClick('usual-colours', () => choose(blank([...COLOUR_NAMES, 'palette'])));
onClick('start-again', () => change(() => (draft = new Draft(START, language))));
onClick('to-snippet', () => choose({ route: 'tag', source: '' }));
onClick('no-pictures', () => {
  byId('choose-pictures').focus();
  choose({ pictures: '' });
});

restore();
followEvents(document.querySelector('game-2048')!);
