// Choosing a look. It changes no rule, and keeps the title, words, pictures and colours that the
// author has entered. Each editor passes the looks as the attributes that it would store for them.
import { blank, closestPreset, namesIn, ownValues } from './presets.js';
import { hasCoupon, isSkinSaveName } from './save-name.js';
import { CLASSIC, SKINS, type Attributes, type Skin } from './skins.js';

export const LOOKS: Skin[] = [CLASSIC, ...SKINS];

const visibleNames = (looks: Attributes[]): string[] =>
  namesIn(looks).filter((name) => name !== 'lang' && name !== 'storage');

/** The look that a game is based on. One shared value, such as a font, may be a coincidence. */
export const lookInUse = (looks: Attributes[], current: Attributes): Attributes | undefined =>
  closestPreset(looks, current, visibleNames(looks), (count) => Math.min(2, count));

/** What the author has entered, and another look must therefore keep. */
export function ownLook(
  looks: Attributes[],
  current: Attributes,
  edited: Attributes = {},
): Attributes {
  const own = ownValues(visibleNames(looks), lookInUse(looks, current), current, edited);
  // Labels name the pictures and pictures cover the labels, so the two only make sense together.
  const { labels = '', pictures = '' } = current;
  return own.labels || own.pictures ? { ...own, labels, pictures } : own;
}

/** The attributes to change so that a game has the whole of `look`, and none of its author's own. */
export function changesForWholeLook(
  look: Attributes,
  looks: Attributes[],
  current: Attributes,
  edited: Attributes = {},
): Attributes {
  const names = visibleNames(looks);
  const changes = Object.fromEntries(names.map((name) => [name, look[name] ?? '']));
  // A look never sets the language. One that came with a skin from the gallery goes with that skin.
  const earlier = lookInUse(looks, current);
  const losesLanguage =
    earlier !== look && !edited.lang && !!current.lang && current.lang === earlier?.lang;
  // A coupon's save must stay its own, and a daily game's save holds its readers' streaks.
  const keepsSave = hasCoupon(current) || current.seed === 'daily';
  const hasSkinsSave = !keepsSave && (!current.storage || isSkinSaveName(current.storage));
  return {
    ...changes,
    ...(losesLanguage && blank(['lang'])),
    ...(hasSkinsSave && { storage: look.storage ?? '' }),
  };
}

/** The attributes to change so that a game has `look` wherever its author has entered nothing. */
export const changesForLook = (
  look: Attributes,
  looks: Attributes[],
  current: Attributes,
  edited: Attributes = {},
): Attributes => ({
  ...changesForWholeLook(look, looks, current, edited),
  ...ownLook(looks, current, edited),
});
