import type { ReactiveElement } from 'lit';
import { hasJustWon, type Game } from '../../../engine/game.js';
import { whileConnected } from '../../dom/connection.js';
import { find } from '../../dom/find.js';
import { fitMessage } from '../box-fit.js';
import { coloursOfTile } from '../colours.js';
import { AnimationGroup } from './animation-group.js';

// Times are in units of a slide's time.
const BURST_STARTS = 1.2;
const BURST_ENDS = 10;
const LOSS_SHOWN = 7;
const WIN_SHOWN = 9;
const FADE = 3;

const SPARKS = 18;
/** The confetti has the colours of these tiles. */
const SPARK_TILES = [64, 2048, 8, 2048];

/** The end of a game: the last move is seen first, a win gets confetti, and the message fades in. */
export class EndAnimation {
  readonly #host: ReactiveElement;
  readonly #group = new AnimationGroup();

  constructor(host: ReactiveElement) {
    this.#host = host;
    whileConnected(host, (disposables) => {
      // Someone who tabs into a message that is still fading in must see where they are.
      disposables.listen<KeyboardEvent>(
        host,
        ['keydown'],
        ({ key }) => key === 'Tab' && this.stop(),
      );
      disposables.add(() => this.stop());
    });
  }

  /** `unit` is a slide's time in milliseconds. */
  play({ position, rules }: Game, unit: number): void {
    const message = find(this.#host, '.message');
    if (!message || !unit) return;
    const isWin = hasJustWon(position);
    const shown = isWin ? WIN_SHOWN : LOSS_SHOWN;
    this.#group.start(unit, shown + FADE);
    this.#group.add(message, [
      { at: 0, opacity: 0, transform: 'scale(0.9)' },
      { at: shown, opacity: 0, transform: 'scale(0.9)' },
      { at: shown + FADE, opacity: 1, transform: 'none' },
    ]);

    // The message takes no clicks until it has half faded in.
    const allowPresses = (): void => {
      message.classList.remove('arriving');
      fitMessage(this.#host);
    };
    message.classList.add('arriving');
    this.#group.at(shown + FADE / 2, allowPresses);
    this.#group.onFinish(allowPresses);

    const goal = find(this.#host, `.cell>[part~=tile-${rules.goal}]:last-child`);
    if (isWin && goal) this.#showConfetti(goal);
  }

  stop(): void {
    this.#group.finish();
  }

  /** Scraps of the tiles' own colours fly from the winning one. */
  #showConfetti(goal: Element): void {
    const burst = document.createElement('div');
    burst.className = 'burst';
    goal.parentNode!.insertBefore(burst, goal);
    this.#group.onFinish(() => burst.remove());
    for (let index = 0; index < SPARKS; index++) {
      const spark = burst.appendChild(document.createElement('i'));
      spark.style.background = coloursOfTile(SPARK_TILES[index % SPARK_TILES.length]).fill;
      const way = `rotate(${(index * 360) / SPARKS}deg)`;
      const far = `translateY(${550 + (index % 3) * 260}%)`;
      this.#group.add(spark, [
        { at: 0, opacity: 1, transform: `${way} translateY(0) rotate(0) scale(0)` },
        { at: BURST_STARTS, opacity: 1, transform: `${way} translateY(0) rotate(0) scale(0)` },
        { at: BURST_ENDS - FADE, opacity: 1, transform: `${way} ${far} rotate(200deg) scale(1)` },
        { at: BURST_ENDS, opacity: 0, transform: `${way} ${far} rotate(260deg) scale(0.4)` },
      ]);
    }
  }
}
