import { DEFAULTS, toFragment } from './builder/choices.js';
import { describeGame, dress } from './builder/game.js';
import { instructions } from './builder/routes.js';
import { copyFrom } from './copy.js';
import { builtFile, downloadLink, zipLink } from './downloads.js';
import { SKINS } from './skins.js';

/** Well into a game, so that nearly all faces are seen. */
const SHOWN = { start: '2 0 0 2/4 8 0 0/64 32 16 4/128 256 512 1024', storage: 'off' };

async function card(skin) {
  const node = document.importNode(document.getElementById('skin').content, true);
  const find = (selector) => node.querySelector(selector);
  const choices = { ...DEFAULTS, ...skin.choices };
  const game = describeGame(choices);
  const { file, sets, snippet } = await instructions('tag', game, '/');

  find('h2').textContent = skin.name;
  find('.about').textContent = skin.about;
  dress(find('game-2048'), { options: { ...game.options, ...SHOWN }, look: game.look });
  find('a').href = `index.html${toFragment(choices)}`;
  find('.files').append(
    downloadLink(builtFile(file), file),
    ...sets.flatMap((name) => [' and the folder in ', zipLink(name)]),
  );
  const [field, status] = [find('textarea'), find('[role=status]')];
  field.value = snippet;
  field.setAttribute('aria-label', `Snippet for ${skin.name}`);
  find('button').addEventListener('click', () => copyFrom(field, status));
  return node;
}

Promise.all(SKINS.map(card)).then((cards) => document.querySelector('main').append(...cards));
