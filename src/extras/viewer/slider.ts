import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A finger that has gone this far sideways is dragging, and not about to scroll. */
const DRAG_PIXELS = 8;

interface SliderModel {
  label: string;
  valueText: string;
  value: number;
  min: number;
  max: number;
}

/**
 * The range input that chooses a move. A browser moves its thumb as soon as a finger lands, even if
 * that finger goes on to scroll the page. So during a touch the browser's values are ignored, and
 * the move follows the finger only once it has dragged sideways or tapped.
 */
export class Slider implements EventListenerObject {
  /** Lit reads this as an option of the listener, which never holds up scrolling. */
  readonly passive = true;
  readonly #goTo: (move: number) => void;
  #value = 0;
  #touch?: { x: number; y: number; isDragging: boolean };

  constructor(goTo: (move: number) => void) {
    this.#goTo = goTo;
  }

  render({ label, valueText, value, min, max }: SliderModel): TemplateResult {
    this.#value = value;
    return html`<input
      part="slider"
      type="range"
      ?hidden=${!max}
      min=${min}
      max=${max}
      aria-label=${label}
      aria-valuetext=${valueText}
      .value=${live(`${value}`)}
      @input=${this}
      @pointerdown=${this}
      @pointermove=${this}
      @pointerup=${this}
      @touchend=${this}
      @touchcancel=${this}
    />`;
  }

  handleEvent(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (event.type.startsWith('pointer')) this.#onPointer(event as PointerEvent, input);
    else if (event.type !== 'input') this.#touch = undefined;
    else if (this.#touch) input.valueAsNumber = this.#value;
    else this.#goTo(input.valueAsNumber);
  }

  /** When the page starts to scroll, the browser sends no further pointer events for that finger. */
  #onPointer({ type, pointerType, x, y }: PointerEvent, input: HTMLInputElement): void {
    if (type === 'pointerdown') {
      this.#touch = pointerType === 'touch' ? { x, y, isDragging: false } : undefined;
    }
    const touch = this.#touch;
    if (!touch || pointerType !== 'touch') return;
    touch.isDragging ||= Math.abs(x - touch.x) >= Math.max(DRAG_PIXELS, Math.abs(y - touch.y));
    const isTap = type === 'pointerup' && Math.abs(y - touch.y) < DRAG_PIXELS;
    if (!touch.isDragging && !isTap) return;
    const { left, width } = input.getBoundingClientRect();
    const [min, max] = [Number(input.min), Number(input.max)];
    this.#goTo(Math.max(min, Math.round(min + ((max - min) * (x - left)) / width)));
  }
}
