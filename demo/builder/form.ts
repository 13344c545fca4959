// The fields: those that are made from lists, and the way between all of them and the choices.
import { THEME_COLOURS, usualColours } from '../../src/authoring/colours.js';
import { GOALS } from '../../src/authoring/tiles.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { OPTION_NAMES, type GameOptions } from '../../src/element/options/readers.js';
import { byId, element } from '../element.js';
import type { Choices } from './choices.js';
import type { Game } from './game.js';
import { LANGUAGES } from './languages.js';
import { colourLabel, isHex } from './look.js';
import { isFramed, type Source } from './routes.js';

const SIDES = [3, 4, 5, 6, 7, 8];

/** Check boxes that stand for one or more options. */
const SWITCHES: Record<string, { on: Choices; isOn: (values: GameOptions) => boolean }> = {
  daily: { on: { seed: 'daily' }, isOn: ({ seed }) => seed === 'daily' },
  oneTry: {
    on: { restarts: '0', revives: '0' },
    isOn: ({ restarts, revives }) => restarts === 0 && revives === 0,
  },
  sharing: { on: { share: 'on' }, isOn: ({ share }) => share !== false },
};

export const form = byId('builder') as HTMLFormElement;

export const field = <Type = HTMLInputElement>(name: string): Type =>
  form.elements.namedItem(name) as Type;

/** The default has an empty value, which keeps it out of the snippet. */
function offer(name: string, numbers: number[], usual: number): void {
  for (const number of numbers) {
    field(name).append(new Option(`${number}`, number === usual ? '' : `${number}`));
  }
}

export function completeForm(): void {
  offer('rows', SIDES, 4);
  offer('columns', SIDES, 4);
  offer('goal', GOALS, 2048);
  for (const [lang, name] of LANGUAGES) {
    field('lang').append(element('option', { value: lang, lang }, name));
  }
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    byId('timezones').append(new Option(zone.replaceAll('_', ' '), zone));
  }
  for (const name of COLOUR_NAMES) {
    const input = element('input', { type: 'color', name });
    const group = byId(THEME_COLOURS.includes(name) ? 'colours' : 'tile-colours');
    group.append(element('label', {}, input, colourLabel(name)));
  }
  // An attribute that the element gains is offered at once, under its own name.
  for (const name of OPTION_NAMES.filter((each) => !field(each))) {
    byId('more').append(element('label', {}, name, element('input', { name })));
  }
}

/** The choices that a field stands for now. */
export function choicesIn({ name, value, checked }: HTMLInputElement): Choices {
  if (!Object.hasOwn(SWITCHES, name)) return { [name]: value };
  const entries = Object.entries(SWITCHES[name].on);
  return Object.fromEntries(entries.map(([option, text]) => [option, checked ? text : '']));
}

/** An address may hold a value that the list lacks, and the form must not hide it. */
function select(list: HTMLSelectElement, text: string): void {
  list.querySelector('.from-address')?.remove();
  if (![...list.options].some(({ value }) => value === text)) {
    list.add(element('option', { className: 'from-address', value: text }, text.slice(0, 40)));
  }
  list.value = text;
}

/** Shows what is meant for this route and this source, and hides the rest. */
function showSteps(choices: Choices, sources: Source[]): void {
  for (const node of form.querySelectorAll<HTMLElement>('[data-route], [data-source]')) {
    const fits = (name: string): boolean =>
      node.dataset[name]?.split(' ').includes(choices[name]) ?? true;
    node.hidden = !fits('route') || !fits('source');
  }
  for (const radio of form.querySelectorAll<HTMLInputElement>('[name=source]')) {
    radio.parentElement!.hidden = !sources.includes(radio.value as Source);
  }
  byId('sources').hidden = sources.length < 2;
  form.querySelector<HTMLOptionElement>('#as-the-page')!.disabled = isFramed(choices.route);
}

export function fillForm(choices: Choices, { values, palette }: Game, sources: Source[]): void {
  for (const [name, text] of Object.entries(choices)) {
    const input = field<HTMLInputElement | HTMLSelectElement>(name);
    if (input instanceof HTMLSelectElement) {
      select(input, text);
    } else if (input.type === 'color') {
      input.value = isHex(palette[name]) ? palette[name] : usualColours(values.theme)[name];
    } else if (input.value !== text) {
      input.value = text;
    }
  }
  for (const [name, { isOn }] of Object.entries(SWITCHES)) field(name).checked = isOn(values);
  byId('covered').hidden = !values.pictures.length;
  showSteps(choices, sources);
}
