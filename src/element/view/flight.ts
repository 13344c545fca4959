/** A keyframe, at a time in units of a slide's time. */
export interface Step {
  at: number;
  transform?: string;
  opacity?: number;
}

/** Far off, because Chromium also wakes the main thread before an animation's halfway point. */
const HELD_UNTIL = 40;

/**
 * Animations that start and end together. The compositor runs an animation alone, but the main
 * thread draws every frame near a delay's or an animation's end. So none has a delay, all hold
 * their last keyframe, and one timer ends them.
 */
export class Flight {
  readonly #endings: (() => void)[] = [];
  #unit = 0;

  /** `unit` is a slide's time in milliseconds, and `length` is in such units. */
  start(unit: number, length: number): void {
    this.land();
    this.#unit = unit;
    const timer = setTimeout(() => this.land(), unit * length);
    this.onLanding(() => clearTimeout(timer));
  }

  add(target: Element, steps: Step[]): void {
    const keyframes = [...steps, { ...steps.at(-1), at: HELD_UNTIL }].map(({ at, ...styles }) => ({
      ...styles,
      offset: at / HELD_UNTIL,
      easing: 'ease-out',
    }));
    const animation = target.animate(keyframes, HELD_UNTIL * this.#unit);
    this.onLanding(() => animation.finish());
  }

  onLanding(ending: () => void): void {
    this.#endings.push(ending);
  }

  land(): void {
    for (const ending of this.#endings.splice(0)) ending();
  }
}
