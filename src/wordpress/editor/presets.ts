// The two lists that set many attributes at once: skins for the look, and presets for the rules.
import { changesForLook, changesForWholeLook, lookInUse } from '../../authoring/looks.js';
import { LOOKS, ownLook } from '../../authoring/looks.js';
import { changesForRules, rulePresets, rulesInUse } from '../../authoring/rule-presets.js';
import type { Attributes, Skin } from '../../authoring/skins.js';
import { formatPalette } from '../../element/options/palette.js';
import type { Block } from './block.js';
import { button, chooser } from './controls.js';
import { siteToday } from './daily.js';
import { __, Fragment, h } from './globals.js';

/** The names are written out, because translation tools find only literal texts. */
const NAMES: Record<string, string | undefined> = {
  Classic: __('Classic', 'game-2048-element'),
  Bakery: __('Bakery', 'game-2048-element'),
  Planets: __('Planets', 'game-2048-element'),
  Garden: __('Garden', 'game-2048-element'),
  Dynasties: __('Dynasties', 'game-2048-element'),
  Water: __('Water', 'game-2048-element'),
  Bold: __('Bold', 'game-2048-element'),
  'Free play': __('Free play', 'game-2048-element'),
  'Daily mini': __('Daily mini', 'game-2048-element'),
  'As the original': __('As the original', 'game-2048-element'),
};

/** The skins' pictures are in the plugin's folder, because the media library takes no SVG. */
function attributesOf({ attributes, palette }: Skin): Attributes {
  const pictures = (attributes.pictures ?? '').replaceAll('skins/', `${game2048Site.folder}skins/`);
  return {
    ...attributes,
    pictures: pictures.replaceAll(' ', '\n'),
    palette: formatPalette(palette),
  };
}

/** A list of presets by their names. `inUse` is an index, or -1 if the block follows none of them. */
function presetList(
  label: string,
  presets: { name: string }[],
  inUse: number,
  choose: (index: number) => void,
): object {
  const names = presets.map(({ name }) => name);
  return chooser({
    label,
    value: names[inUse] ?? '',
    options: [
      ...(inUse < 0 ? [{ value: '', label: __('My own', 'game-2048-element') }] : []),
      ...names.map((name) => ({ value: name, label: NAMES[name] ?? name })),
    ],
    onChange: (name: string) => name && choose(names.indexOf(name)),
  });
}

export function skinControl(block: Block): object {
  const looks = LOOKS.map(attributesOf);
  const current = block.texts();
  const inUse = lookInUse(looks, current);
  const list = presetList(__('Skin', 'game-2048-element'), LOOKS, looks.indexOf(inUse!), (index) =>
    block.setTexts(changesForLook(looks[index], looks, current)),
  );
  // A skin keeps what the author has entered, so getting all of it takes a second step.
  const canReset = inUse && inUse !== looks[0] && Object.keys(ownLook(looks, current)).length > 0;
  const onClick = (): void => block.setTexts(changesForWholeLook(inUse!, looks, current));
  const reset = button({ onClick }, __('Replace my changes with the skin', 'game-2048-element'));
  return h(Fragment, null, list, canReset && h('p', null, reset));
}

export function rulesControl(block: Block): object {
  const presets = rulePresets('site', siteToday());
  const rules = presets.map(({ attributes }) => attributes);
  const current = block.texts();
  const inUse = rules.indexOf(rulesInUse(rules, current)!);
  return presetList(__('Kind of game', 'game-2048-element'), presets, inUse, (index) =>
    block.setTexts(changesForRules(rules[index], rules, current)),
  );
}
