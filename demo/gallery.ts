import { SKINS, type Skin } from '../src/authoring/skins.js';
import { DEFAULTS, toFragment } from './builder/choices.js';
import { choicesOfSkin } from './builder/draft.js';
import { describeGame } from './builder/game.js';
import { ownLanguage } from './builder/locale.js';
import { preview } from './builder/preview.js';
import { instructions, sourcesFor, type Instructions } from './builder/routes.js';
import { siteFiles } from './builder/site-files.js';
import { copySnippet } from './copy.js';
import { byId } from './element.js';

/** The gallery starts well into a game, so that nearly every tile can be seen. */
const SHOWN = { start: '2 0 0 2/4 8 0 0/64 32 16 4/128 256 512 1024', storage: 'off' };

const site = siteFiles();
const [source] = sourcesFor('tag', site);

function card(skin: Skin): Node {
  const node = document.importNode((byId('skin') as HTMLTemplateElement).content, true);
  const choices = { ...DEFAULTS, lang: ownLanguage(navigator.languages), ...choicesOfSkin(skin) };
  const game = describeGame(choices);

  node.querySelector('h2')!.textContent = skin.name;
  node.querySelector('.about')!.textContent = skin.about;
  preview(node.querySelector('game-2048')!, game, SHOWN);
  node.querySelector('a')!.href = `index.html${toFragment(choices)}`;
  const field = node.querySelector('textarea')!;
  const status = node.querySelector('[role=status]')!;
  field.setAttribute('aria-label', `Snippet for ${skin.name}`);
  const write = (): Promise<Instructions> =>
    instructions(game, { route: 'tag', source, typed: '' }, site);
  void write().then(({ snippet, obstacle }) => {
    field.value = snippet;
    status.textContent = obstacle || `Its size is ${Math.ceil(snippet.length / 1000)} kB.`;
  });
  node
    .querySelector('button')!
    .addEventListener('click', () => void copySnippet(write(), field, status));
  return node;
}

document.querySelector('main')!.append(...SKINS.map(card));
