import { SKINS, type Skin } from '../src/authoring/skins.js';
import { toFragment } from './builder/choices.js';
import { describeGame } from './builder/game.js';
import { preview } from './builder/preview.js';
import { instructions, sourcesFor } from './builder/routes.js';
import { siteFiles } from './builder/site-files.js';
import { choicesOf } from './builder/starting-points.js';
import { copyFrom } from './copy.js';
import { byId } from './element.js';

/** Well into a game, so that nearly all faces are seen. */
const SHOWN = { start: '2 0 0 2/4 8 0 0/64 32 16 4/128 256 512 1024', storage: 'off' };

const site = siteFiles();
const [source] = sourcesFor('tag', site);

function card(skin: Skin): Node {
  const node = document.importNode((byId('skin') as HTMLTemplateElement).content, true);
  const choices = choicesOf(skin);
  const game = describeGame(choices);

  node.querySelector('h2')!.textContent = skin.name;
  node.querySelector('.about')!.textContent = skin.about;
  preview(node.querySelector('game-2048')!, game, SHOWN);
  node.querySelector('a')!.href = `index.html${toFragment(choices)}`;
  const field = node.querySelector('textarea')!;
  const status = node.querySelector('[role=status]')!;
  field.setAttribute('aria-label', `Snippet for ${skin.name}`);
  void instructions(game, { route: 'tag', source, typed: '' }, site).then(({ snippet }) => {
    field.value = snippet;
    status.textContent = `It has ${Math.ceil(snippet.length / 1000)} kB.`;
  });
  node.querySelector('button')!.addEventListener('click', () => void copyFrom(field, status));
  return node;
}

document.querySelector('main')!.append(...SKINS.map(card));
