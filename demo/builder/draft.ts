// The game that an author is working on, and what each kind of change does to it. No DOM.
import * as looks from '../../src/authoring/looks.js';
import { blank, namesIn } from '../../src/authoring/presets.js';
import { changesForRules, ownRules } from '../../src/authoring/rule-presets.js';
import { SaveNames } from '../../src/authoring/save-name.js';
import type { Skin } from '../../src/authoring/skins.js';
import { readPalette, type Palette } from '../../src/element/options/palette.js';
import type { Choices } from './choices.js';
import { labelsFor } from './pictures.js';

export const choicesOfSkin = ({ attributes, palette, font }: Skin): Choices => ({
  ...attributes,
  ...palette,
  ...(font && { font }),
});

/** In the order of `LOOKS`. */
export const LOOK_CHOICES = looks.LOOKS.map(choicesOfSkin);

const paletteIn = (text: string): Palette => readPalette(text, 'palette', () => {});

export class Draft {
  choices: Choices;
  /** The choices as the link or the reload brought them. */
  readonly opened: Choices;

  /** What the author has entered, including any rule that a preset hides for now. */
  #edited: Choices = {};
  readonly #saveNames = new SaveNames();
  readonly #ownLanguage: string;

  constructor(choices: Choices, ownLanguage: string) {
    this.choices = this.opened = choices;
    this.#ownLanguage = ownLanguage;
  }

  /** The author's own part of the look, which stays when they choose another. */
  get ownLook(): Choices {
    const { palette } = this.choices;
    const own = looks.ownLook(LOOK_CHOICES, this.choices, this.#edited);
    return palette ? { ...own, palette } : own;
  }

  edit(changes: Choices): void {
    const all = { ...this.#consequencesOf(changes), ...changes };
    this.#edited = { ...this.#edited, ...all };
    this.#apply(all);
  }

  chooseLook(look: Choices): void {
    // A single colour comes before the typed ones, so the look must leave those names empty.
    const typed = blank(Object.keys(paletteIn(this.choices.palette)));
    const changes = looks.changesForLook(look, LOOK_CHOICES, this.choices, this.#edited);
    this.#applyLook({ ...changes, ...typed, ...this.ownLook });
  }

  chooseWholeLook(look: Choices): void {
    const changes = looks.changesForWholeLook(look, LOOK_CHOICES, this.choices, this.#edited);
    this.#edited = { ...this.#edited, ...blank(Object.keys(changes)) };
    this.#applyLook({ ...changes, palette: '' });
  }

  chooseRules(preset: Choices, presets: Choices[]): void {
    this.#edited = { ...this.#edited, ...ownRules(presets, this.choices, this.#edited) };
    this.#apply(changesForRules(preset, presets, this.choices, this.#edited));
  }

  chooseOnlyRules(preset: Choices, presets: Choices[]): void {
    const cleared = blank(namesIn(presets));
    this.#edited = { ...this.#edited, ...cleared };
    this.#apply({ ...cleared, ...preset });
  }

  #apply(changes: Choices): void {
    this.choices = { ...this.choices, ...changes };
  }

  #applyLook(changes: Choices): void {
    this.#apply(changes.lang === '' ? { ...changes, lang: this.#ownLanguage } : changes);
  }

  /** The other choices that have to change with these. */
  #consequencesOf(changes: Choices): Choices {
    const { choices } = this;
    if ('win' in changes || 'lose' in changes) {
      return { storage: this.#saveNames.afterEdit(choices, changes) };
    }
    if ('pictures' in changes) return this.#labelsFollowing(changes.pictures);
    if (!('palette' in changes)) return {};
    // The last edit wins, so a colour that was just typed replaces the picked one.
    const [before, after] = [choices.palette, changes.palette].map(paletteIn);
    return blank(Object.keys(after).filter((name) => after[name] !== before[name]));
  }

  #labelsFollowing(pictures: string): Choices {
    const labels = labelsFor(pictures, this.choices);
    return labels === this.choices.labels ? {} : { labels };
  }
}
