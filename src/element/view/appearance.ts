import type { ReactiveElement } from 'lit';
import type { Game } from '../../engine/game.js';
import { tilesUpTo } from '../../engine/rules.js';
import type { Languages } from '../language/registry.js';
import { watchLanguage } from '../language/watch-language.js';
import type { AppearanceOptions } from '../options/readers.js';
import { facesOf, PictureLoader } from './faces.js';
import { LayoutController } from './layout.js';
import type { Appearance } from './model.js';
import { TextFitController } from './text-fit.js';

/**
 * Pictures are fetched up to this multiple of the largest tile, so that they have loaded before
 * they are needed.
 */
export const AHEAD = 4;

/** What a game and a viewer both need to show a board: styles, language, faces and fitting text. */
export class AppearanceController {
  readonly layout: LayoutController;

  readonly #pictures: PictureLoader;
  readonly #getTranslator: ReturnType<typeof watchLanguage>;

  constructor(host: ReactiveElement, languages: Languages) {
    this.layout = new LayoutController(host);
    this.#pictures = new PictureLoader(host);
    this.#getTranslator = watchLanguage(host, languages);
    host.addController(new TextFitController(host));
  }

  /** The step before a render. It fetches the pictures up to the tile `upTo`, and those of `others`. */
  prepare(
    options: AppearanceOptions,
    { rules }: Game,
    upTo: number,
    others: number[] = [],
  ): Appearance {
    this.layout.setRules(rules);
    this.#pictures.load(options.pictures, [...tilesUpTo(upTo), ...others]);
    const translator = this.#getTranslator(options.strings);
    const title = options.heading ?? translator.text('title');
    return {
      options,
      translator,
      title,
      faces: facesOf(options, this.#pictures, translator.pageTag),
    };
  }
}
