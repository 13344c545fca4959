import type { Attributes, Skin } from '../../authoring/skins.js';
import { changesFor, startingPoints } from '../../authoring/starting-points.js';
import { systemClock } from '../../element/match/calendar.js';
import { formatPalette } from '../../element/options/palette.js';
import type { Block, Name } from './block.js';
import { chooser } from './controls.js';
import { __ } from './globals.js';

/** Written out, or translation tools would not find them. */
const NAMES: Record<string, string | undefined> = {
  Classic: __('Classic', 'game-2048-element'),
  Bakery: __('Bakery', 'game-2048-element'),
  Planets: __('Planets', 'game-2048-element'),
  Garden: __('Garden', 'game-2048-element'),
  Dynasties: __('Dynasties', 'game-2048-element'),
  Water: __('Water', 'game-2048-element'),
  Bold: __('Bold', 'game-2048-element'),
  'Daily mini': __('Daily mini', 'game-2048-element'),
  'As the original': __('As the original', 'game-2048-element'),
};

export const siteToday = (): string => systemClock.today(game2048Site.timezone);

/** The plugin has the skins' pictures, since the media library takes no SVG. */
function attributesOf({ attributes, palette }: Skin): Attributes {
  const pictures = (attributes.pictures ?? '').replaceAll('skins/', `${game2048Site.folder}skins/`);
  return {
    ...attributes,
    pictures: pictures.replaceAll(' ', '\n'),
    palette: formatPalette(palette),
  };
}

export function skinControl(block: Block): object {
  const names = block.kind.attributes as Name[];
  const isKnown = (name: string): boolean => names.includes(name as Name);
  const points = startingPoints('site', siteToday())
    .map((point) => ({ ...point, attributes: attributesOf(point) }))
    .filter(({ attributes }) =>
      Object.keys(attributes).every((name) => isKnown(name) || name === 'storage'),
    );
  const current = Object.fromEntries(names.map((name) => [name, block.text(name) ?? '']));
  const changesOf = (point: Skin): [string, string][] =>
    Object.entries(changesFor(point, points, current)).filter(([name]) => isKnown(name));
  const inUse = points.find((point) =>
    changesOf(point).every(([name, text]) => current[name] === text),
  );

  function onChange(chosen: string): void {
    const point = points.find(({ name }) => name === chosen);
    if (!point) return;
    // The block stores its size as numbers.
    const typed = changesOf(point).map(([name, text]) => [
      name,
      text && /^(rows|columns)$/.test(name) ? Number(text) : text,
    ]);
    block.set(Object.fromEntries(typed) as Attributes);
    block.clearColors();
  }

  return chooser({
    label: __('Skin', 'game-2048-element'),
    value: inUse?.name ?? '',
    options: [
      ...(inUse ? [] : [{ value: '', label: __('My own', 'game-2048-element') }]),
      ...points.map(({ name }) => ({ value: name, label: NAMES[name] ?? name })),
    ],
    onChange,
  });
}
