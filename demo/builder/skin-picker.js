import { element } from '../element.js';
import { CLASSIC, SKINS } from '../skins.js';
import { blank, SKIN_NAMES } from './choices.js';
import { usualColours } from './look.js';

const choicesOf = (skin) => ({ ...blank(SKIN_NAMES), ...skin.choices });

/** A language that came with a skin goes with it. One that the reader chose stays. */
function languageAfter(skin, { lang, labels }) {
  const cameWithSkin = SKINS.some(
    ({ choices }) => choices.lang === lang && choices.labels === labels,
  );
  return skin.choices.lang ?? (cameWithSkin ? '' : lang);
}

function sample({ icon, choices }) {
  const face = icon.endsWith('.svg') ? element('img', { src: icon, alt: '' }) : icon;
  const tile = element('span', { className: 'sample' }, face);
  const colours = { ...usualColours('light'), ...choices };
  tile.setAttribute('aria-hidden', 'true');
  tile.style.background = colours[`tile-${Number(icon) || 128}`];
  tile.style.color = colours['tile-text'];
  tile.style.borderColor = colours.board;
  tile.style.fontWeight = choices.numbers ?? 'normal';
  return tile;
}

/** A button for each skin. Gives the function that marks the one in use. */
export function offerSkins(container, choose) {
  let current;
  const buttons = [CLASSIC, ...SKINS].map((skin) => {
    const button = element('button', { type: 'button' }, sample(skin), skin.name);
    button.addEventListener('click', () =>
      choose({ ...choicesOf(skin), lang: languageAfter(skin, current) }),
    );
    container.append(button);
    return { button, wanted: Object.entries(choicesOf(skin)).filter(([name]) => name !== 'lang') };
  });
  return (choices) => {
    current = choices;
    for (const { button, wanted } of buttons) {
      const isInUse = wanted.every(([name, text]) => choices[name] === text);
      button.setAttribute('aria-pressed', isInUse);
    }
  };
}
