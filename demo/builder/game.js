import { gameReaders } from '../../dist/esm/element/options/readers.js';
import { contrastWarning } from './contrast.js';
import { checkGoal } from './goal.js';
import { ANY_PAGE, LANGUAGES, needsAllLanguages } from './languages.js';
import { readLook } from './look.js';

/** The element's own readers judge each option, so the builder cannot disagree with it. */
function readOptions(choices, complain) {
  const options = {};
  const values = {};
  for (const [name, read] of Object.entries(gameReaders)) {
    const text = choices[name]?.trim() || null;
    values[name] = read(text, name, (message) => complain(name, message));
    const isUsual = JSON.stringify(values[name]) === JSON.stringify(read(null));
    if (!isUsual) options[name] = text;
  }
  if (LANGUAGES.has(choices.lang)) {
    options.lang = choices.lang;
  } else if (choices.lang && choices.lang !== ANY_PAGE) {
    complain('lang', 'The language is left out: choose one from the list.');
  }
  return { options, values };
}

/**
 * The game that some choices describe: its attributes as `options`, the `values` that the element
 * reads from them, its `look`, the `script` that it needs, and `warnings` by the choice's name.
 */
export function describeGame(choices) {
  const warnings = [];
  const complain = (name, text, remedy) => warnings.push({ name, text, remedy });
  const { options, values } = readOptions(choices, complain);
  const look = readLook(choices, complain);

  const misfit = checkGoal(values);
  if (misfit) {
    const { text, fitting } = misfit;
    complain('goal', text, { label: `Make the goal ${fitting}`, choices: { goal: `${fitting}` } });
  }
  const faint = contrastWarning(look, values.theme);
  if (faint) complain('colours', faint);
  if (values.restarts < Infinity && values.seed !== 'daily') {
    const text = 'Without the daily game, a reader who is out of tries can never play again.';
    complain('daily', text, { label: 'Make it daily', choices: { seed: 'daily' } });
  }
  // It may have come in a stranger's link, and its field is folded away.
  if (typeof values.share === 'string') {
    const remedy = { label: 'Link to my page', choices: { share: 'on' } };
    complain('share', `Shared results will link to ${values.share}, not to your page.`, remedy);
  }

  const language = choices.lang === ANY_PAGE ? ANY_PAGE : options.lang;
  const needsFull = values.share || values.hints || needsAllLanguages(language);
  const script = needsFull ? 'game-2048-full.js' : 'game-2048.js';
  return { options, values, look, script, warnings };
}

/** Makes an element show a described game. It touches only the attributes that differ. */
export function dress(element, { options, look }) {
  const names = [...element.constructor.observedAttributes, 'lang'];
  for (const name of names) {
    if (!(name in options)) element.removeAttribute(name);
    else if (element.getAttribute(name) !== options[name])
      element.setAttribute(name, options[name]);
  }
  element.removeAttribute('style');
  for (const [name, value] of Object.entries(look.properties)) {
    element.style.setProperty(name, value);
  }
}
