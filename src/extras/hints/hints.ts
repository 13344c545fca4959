import { html, type TemplateResult } from 'lit';
import type { Extra, Port } from '../../element/seam.js';
import { icon, ICONS } from '../../element/view/icons.js';
import type { Additions, Look } from '../../element/view/model.js';
import { toRows, type Direction } from '../../engine/board.js';
import { statusOf, type Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { fingerprint } from '../../engine/random.js';
import { search } from '../../solver/search.js';
import styles from './hints.css';
import { runInSlices } from './slices.js';

const BULB_ICON = 'M6 11c0-2-2-2.5-2-5a4 4 0 0 1 8 0c0 2.5-2 3-2 5zM6.5 14h3';
/** A revive reaches two boards back. */
const BOARDS_REMEMBERED = 3;

const markOf = ({ position }: Game): string => fingerprint(position.cells.join());
const isPaidFor = (game: Game): boolean => game.hinted.split('-').includes(markOf(game));

function payFor(game: Game): Game {
  if (isPaidFor(game)) return { ...game };
  const marks = [...game.hinted.split('-').filter(Boolean), markOf(game)];
  const hinted = marks.slice(-BOARDS_REMEMBERED).join('-');
  return { ...game, hintsUsed: game.hintsUsed + 1, hinted };
}

const pointer = (direction: Direction): TemplateResult =>
  html`<div class="suggestion ${direction}" part="suggestion">${icon(ICONS[direction])}</div>`;

/** The Hint button: asks the solver, counts the answer, and shows it. */
export class Hints implements Extra {
  readonly #port: Port;
  #asked?: { position: Position; answer: Promise<Direction | null> };
  #shown?: { position: Position; direction: Direction };

  constructor(port: Port) {
    this.#port = port;
    port.addStyles(styles);
  }

  additions({ speech: { text, number } }: Look): Additions {
    const { hints } = this.#port.options();
    if (!hints) return {};
    const { game } = this.#port.match;
    const left = Math.max(0, hints - game.hintsUsed);
    const direction = this.#shown?.position === game.position ? this.#shown.direction : undefined;
    return {
      buttons: [
        {
          part: 'hint',
          label: hints < Infinity ? `${text('getHint')} (${number(left)})` : text('getHint'),
          icon: BULB_ICON,
          action: () => void this.hint(),
          disabled: !this.#isAllowed(game),
        },
      ],
      helpLines: [text('hintRules')],
      note: direction && text('suggestion', { direction: text(direction) }),
      overBoard: direction && pointer(direction),
    };
  }

  hint(): Promise<Direction | null> {
    const { game } = this.#port.match;
    if (!this.#isAllowed(game)) return Promise.resolve(null);
    // A second press during the search is the same question.
    if (this.#asked?.position !== game.position) {
      this.#asked = { position: game.position, answer: this.#ask(game) };
    }
    return this.#asked.answer;
  }

  #isAllowed(game: Game): boolean {
    const { hints } = this.#port.options();
    return hints > 0 && statusOf(game) === 'playing' && (game.hintsUsed < hints || isPaidFor(game));
  }

  async #ask({ position, rules }: Game): Promise<Direction | null> {
    const { match } = this.#port;
    const job = search(toRows(position.cells, rules.columns), { fours: rules.fours });
    const direction = await runInSlices(job, () => match.game.position === position);
    if (this.#asked?.position === position) this.#asked = undefined;
    if (!direction) return null;

    const isGiven = match.apply({ type: 'hint', direction }, (game) => {
      if (game.position !== position || !this.#isAllowed(game)) return null;
      this.#shown = { position, direction };
      return payFor(game);
    });
    return isGiven ? direction : null;
  }
}
