import type { ReactiveElement } from 'lit';
import type { Game } from '../../engine/game.js';
import { followLanguage } from '../language/follow.js';
import type { Languages } from '../language/registry.js';
import type { Trail } from '../match/trail.js';
import type { LookOptions } from '../options/readers.js';
import { whileConnected } from '../page/connection.js';
import { followBox } from './box.js';
import { Pictures } from './faces.js';
import type { Look } from './model.js';
import { Motion } from './motion.js';
import { adoptStyles } from './sheets.js';
import styles from './styles/index.css';
import { fitTexts } from './text-fit.js';

/** How a board came about: by a move, by being dealt, or in a way that is not shown. */
export type Arrival = Trail | 'dealt' | undefined;

/** All that an element needs to show a board: styles, language, faces, fitting text and motion. */
export class Display {
  readonly motion: Motion;

  readonly #host: ReactiveElement;
  readonly #speechFor;
  readonly #pictures: Pictures;
  readonly #fitTexts: () => void;
  readonly #isUnboxed: () => boolean;
  #styles = [styles];
  #look?: Look;
  #shownCells?: unknown;

  constructor(host: ReactiveElement, languages: Languages) {
    this.#host = host;
    this.motion = new Motion(host);
    this.#speechFor = followLanguage(host, languages);
    this.#pictures = new Pictures(host);
    this.#fitTexts = fitTexts(host);
    this.#isUnboxed = followBox(host);
    whileConnected(host, () => adoptStyles(host, this.#styles));
  }

  addStyles(text: string): void {
    this.#styles = [...this.#styles, text];
    if (this.#host.shadowRoot) adoptStyles(this.#host, this.#styles);
  }

  /** The look for this render. Pictures are fetched up to the tile `upTo`. */
  look(options: LookOptions, upTo: number): Look {
    const speech = this.#speechFor(options.strings);
    this.#look = {
      options,
      speech,
      faces: this.#pictures.faces(options, upTo),
      title: options.heading ?? speech.text('title'),
      isUnboxed: this.#isUnboxed(),
    };
    return this.#look;
  }

  /** The step after a render. Tells whether it shows another board than before. */
  shown(game: Game | null, arrival: Arrival): boolean {
    const isNew = game?.position.cells !== this.#shownCells;
    this.#shownCells = game?.position.cells;
    if (isNew) {
      if (!game || !arrival) this.motion.stop();
      else if (arrival === 'dealt') this.motion.showDeal();
      else this.motion.showMove(game, arrival, this.#look!.faces);
    }
    this.#fitTexts();
    return isNew;
  }
}
