// Fills the form from the choices, and reads choices from its fields.
import { THEME_COLOURS, usualColours } from '../../src/authoring/colours.js';
import { GOALS } from '../../src/authoring/tiles.js';
import { systemClock } from '../../src/element/match/calendar.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { OPTION_NAMES, type GameOptions } from '../../src/element/options/readers.js';
import { byId, element } from '../element.js';
import type { Choices } from './choices.js';
import type { Game } from './game.js';
import { LANGUAGES } from './languages.js';
import { colourLabel, isHex } from './look.js';
import { isFramed, type Source } from './routes.js';
import { NO_TABLE } from './table.js';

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

/** Fills a list with numbers. The default has an empty value, which keeps it out of the snippet. */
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
export function choicesIn(input: HTMLInputElement, { values }: Game): Choices {
  const { name, type, value, checked } = input;
  if (name === 'scores' && !value) return NO_TABLE;
  if (name === 'archive' && checked) {
    const since = values.since ?? systemClock.today(values.timezone);
    return { archive: 'on', seed: 'daily', since };
  }
  if (type !== 'checkbox') return { [name]: value };
  if (!Object.hasOwn(SWITCHES, name)) return { [name]: checked ? 'on' : '' };
  if (name === 'daily' && !checked) return { seed: '', archive: '' };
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

const painter = document.createElement('canvas').getContext('2d')!;

/** A colour field takes only #rrggbb, and a canvas converts any other opaque colour to that. */
function asHex(colour: string | undefined, fallback: string): string {
  painter.fillStyle = fallback;
  painter.fillStyle = colour ?? fallback;
  return isHex(painter.fillStyle) ? painter.fillStyle : fallback;
}

export function fillForm(choices: Choices, game: Game, sources: Source[]): void {
  const { values, palette, contest } = game;
  const understood: Record<string, unknown> = { ...values, ...contest };
  for (const [name, text] of Object.entries({ ...choices, scores: contest?.period ?? '' })) {
    const input = field<HTMLInputElement | HTMLSelectElement>(name);
    if (input instanceof HTMLSelectElement) {
      select(input, text);
    } else if (input.type === 'color') {
      input.value = asHex(palette[name], usualColours(values.theme)[name]);
    } else if (input.type === 'checkbox') {
      input.checked = !!understood[name];
    } else if (input.value !== text) {
      // A link may spell a date in a way that a date field cannot show.
      input.value = input.type === 'date' ? ((understood[name] as string | null) ?? '') : text;
    }
  }
  for (const [name, { isOn }] of Object.entries(SWITCHES)) field(name).checked = isOn(values);
  byId('choose-pictures').textContent = values.pictures.length
    ? 'Choose other pictures'
    : 'Choose pictures';
  byId('covered').hidden = !values.pictures.length;
  byId('table-settings').hidden = !contest;
  showSteps(choices, sources);
}
