// The fields: those that are made from lists, and the way between all of them and the choices.
import { OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { element } from '../element.js';
import { LANGUAGES } from './languages.js';
import { COLOUR_NAMES, colourLabel, usualColours } from './look.js';
import { isFramed } from './routes.js';
import { LARGEST_GOAL, tilesUpTo } from './tiles.js';

const SIDES = [3, 4, 5, 6, 7, 8];
const GOALS = tilesUpTo(LARGEST_GOAL).filter((goal) => goal >= 8);

/** Check boxes that stand for one or more options. */
const SWITCHES = {
  daily: { on: { seed: 'daily' }, isOn: ({ seed }) => seed === 'daily' },
  oneTry: {
    on: { restarts: '0', revives: '0' },
    isOn: ({ restarts, revives }) => restarts === 0 && revives === 0,
  },
  sharing: { on: { share: 'on' }, isOn: ({ share }) => share !== false },
};

export const form = document.getElementById('builder');
export const fields = form.elements;

/** The default has an empty value, which keeps it out of the snippet. */
function offer(select, numbers, usual) {
  for (const number of numbers) select.add(new Option(number, number === usual ? '' : number));
}

export function completeForm() {
  offer(fields.rows, SIDES, 4);
  offer(fields.columns, SIDES, 4);
  offer(fields.goal, GOALS, 2048);
  for (const [lang, name] of LANGUAGES) {
    fields.lang.add(element('option', { value: lang, lang }, name));
  }
  for (const name of COLOUR_NAMES) {
    const input = element('input', { type: 'color', name });
    document.getElementById('colours').append(element('label', {}, input, colourLabel(name)));
  }
  // An attribute that the element gains is offered at once, under its own name.
  for (const name of OPTION_NAMES.filter((each) => !fields[each])) {
    document.getElementById('more').append(element('label', {}, name, element('input', { name })));
  }
}

/** The choices that a field stands for now. */
export function choicesOf({ name, value, checked }) {
  if (!Object.hasOwn(SWITCHES, name)) return { [name]: value };
  const entries = Object.entries(SWITCHES[name].on);
  return Object.fromEntries(entries.map(([option, text]) => [option, checked ? text : '']));
}

/** An address may hold a value that the list lacks, and the form must not hide it. */
function select(field, text) {
  field.querySelector('.from-address')?.remove();
  if (![...field.options].some(({ value }) => value === text)) {
    field.add(element('option', { className: 'from-address', value: text }, text.slice(0, 40)));
  }
  field.value = text;
}

export function fillForm(choices, { values, look }) {
  for (const [name, text] of Object.entries(choices)) {
    const field = fields[name];
    if (field.type === 'color') {
      field.value = look.properties[`--game-2048-${name}`] ?? usualColours(values.theme)[name];
    } else if (field.type === 'select-one') {
      select(field, text);
    } else if (field.value !== text) {
      field.value = text;
    }
  }
  for (const [name, { isOn }] of Object.entries(SWITCHES)) fields[name].checked = isOn(values);
  document.getElementById('covered').hidden = !values.pictures.length;
  for (const option of fields.lang.querySelectorAll('.as-the-page')) {
    option.disabled = isFramed(choices.route);
  }
  for (const node of form.querySelectorAll('[data-route]')) {
    node.hidden = !node.dataset.route.split(' ').includes(choices.route);
  }
}
