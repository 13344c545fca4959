import { Disposables } from '../../dom/connection.js';

/** A keyframe, at a time in units of a slide's time. */
export interface Step {
  at: number;
  transform?: string;
  opacity?: number;
}

/**
 * Every animation holds its last keyframe until this time, in units of a slide's time. The time is
 * long because Chromium also wakes the main thread shortly before an animation's halfway point.
 */
const HELD_UNTIL = 40;

/**
 * Animations that start and end together. The compositor runs an animation without the main thread,
 * except near the end of its delay or of its duration, when the main thread draws every frame. To
 * avoid that work, no animation has a delay, each holds its last keyframe, and one timer ends all.
 */
export class AnimationGroup {
  readonly #disposables = new Disposables();
  #unit = 0;

  /** `unit` is a slide's time in milliseconds, and `length` is in such units. */
  start(unit: number, length: number): void {
    this.finish();
    this.#unit = unit;
    this.at(length, () => this.finish());
  }

  at(time: number, run: () => void): void {
    this.#disposables.setTimeout(run, time * this.#unit);
  }

  add(target: Element, steps: Step[]): void {
    const keyframes = [...steps, { ...steps.at(-1), at: HELD_UNTIL }].map(({ at, ...styles }) => ({
      ...styles,
      offset: at / HELD_UNTIL,
      easing: 'ease-out',
    }));
    const animation = target.animate(keyframes, HELD_UNTIL * this.#unit);
    this.onFinish(() => animation.finish());
  }

  onFinish(run: () => void): void {
    this.#disposables.add(run);
  }

  finish(): void {
    this.#disposables.dispose();
  }
}
