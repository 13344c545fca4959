import { html, type TemplateResult } from 'lit';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import { icon, ICONS } from '../../element/view/icons.js';
import type { PluginContent, Appearance } from '../../element/view/model.js';
import type { Direction } from '../../engine/board.js';
import { statusOf, type Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { fingerprint } from '../../engine/random.js';
import { hintedMove } from '../../solver/hint.js';
import { runInSlices } from '../slices.js';
import styles from './hints.css';

const BULB_ICON = 'M6 11c0-2-2-2.5-2-5a4 4 0 0 1 8 0c0 2.5-2 3-2 5zM6.5 14h3';
/** A hint for a board that was asked about before is free. A revive goes back two boards. */
const BOARDS_REMEMBERED = 3;

const markOf = ({ position }: Game): string => fingerprint(position.cells.join());
const isCounted = (game: Game): boolean => game.hinted.split('-').includes(markOf(game));

function countHint(game: Game): Game {
  if (isCounted(game)) return { ...game };
  const marks = [...game.hinted.split('-').filter(Boolean), markOf(game)];
  const hinted = marks.slice(-BOARDS_REMEMBERED).join('-');
  return { ...game, hintsUsed: game.hintsUsed + 1, hinted };
}

const suggestionMark = (direction: Direction): TemplateResult =>
  html`<div class="suggestion ${direction}" part="suggestion">${icon(ICONS[direction])}</div>`;

/** The Hint button: asks the solver, counts the answer, and shows it. */
export class Hints implements Plugin {
  static readonly order = 10;

  readonly #context: PluginContext;
  #asked?: { position: Position; answer: Promise<Direction | null> };
  /** The position at which the player asked for a hint when none was left. */
  #refusedAt?: Position;
  #shown?: { position: Position; direction: Direction };

  constructor(context: PluginContext) {
    this.#context = context;
    context.addStyles(styles);
  }

  content({ translator: { text, number } }: Appearance): PluginContent {
    const { hints } = this.#context.options();
    if (!hints) return {};
    const { game } = this.#context.match;
    const left = Math.max(0, hints - game.hintsUsed);
    const direction = this.#shown?.position === game.position ? this.#shown.direction : undefined;
    const refusal = this.#refusedAt === game.position ? text('noHints') : undefined;
    return {
      button: {
        part: 'hint',
        label: text('getHint'),
        count: hints < Infinity ? number(left) : undefined,
        icon: BULB_ICON,
        action: () => void this.hint(),
        disabled: !this.#isAllowed(game),
      },
      helpLine: text('hintRules'),
      note: direction ? text('suggestion', { direction: text(direction) }) : refusal,
      overBoard: direction && suggestionMark(direction),
    };
  }

  hint(): Promise<Direction | null> {
    const { game } = this.#context.match;
    if (!this.#isAllowed(game)) {
      if (this.#context.options().hints && statusOf(game) === 'playing') {
        this.#refusedAt = game.position;
        this.#context.announce('noHints');
      }
      return Promise.resolve(null);
    }
    // A second press during the search is the same question.
    if (this.#asked?.position !== game.position) {
      this.#asked = { position: game.position, answer: this.#ask(game) };
    }
    return this.#asked.answer;
  }

  #isAllowed(game: Game): boolean {
    const { hints } = this.#context.options();
    return hints > 0 && statusOf(game) === 'playing' && (game.hintsUsed < hints || isCounted(game));
  }

  async #ask({ position, rules }: Game): Promise<Direction | null> {
    const { match } = this.#context;
    const job = hintedMove(position, rules);
    const direction = await runInSlices(job, () => match.game.position === position);
    if (this.#asked?.position === position) this.#asked = undefined;
    if (!direction) return null;

    const isGiven = match.hint(direction, (game) => {
      if (game.position !== position || !this.#isAllowed(game)) return null;
      this.#shown = { position, direction };
      return countHint(game);
    });
    return isGiven ? direction : null;
  }
}
