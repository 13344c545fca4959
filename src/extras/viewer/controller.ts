import type { ReactiveElement, TemplateResult } from 'lit';
import { listenForKeys } from '../../element/input/keyboard.js';
import { InputOwnership } from '../../element/input/ownership.js';
import { sharedLanguages } from '../../element/plugin-registry.js';
import { describeMove } from '../../element/view/effects/announcements.js';
import { AHEAD, AppearanceController } from '../../element/view/appearance.js';
import {
  BoardAnimation,
  prefersReducedMotion,
} from '../../element/view/effects/board-animation.js';
import type { Appearance } from '../../element/view/model.js';
import { warn } from '../../element/dom/warn.js';
import type { ViewerOptions } from './options.js';
import { Playback } from './playback.js';
import { ReplayCursor } from './replay-cursor.js';
import { viewerView } from './view.js';
import styles from './viewer.css';

/** Where a key leads, from the move shown. */
type Step = (move: number) => number;

const KEYS: Record<string, Step | undefined> = {
  ArrowLeft: (move) => move - 1,
  ArrowRight: (move) => move + 1,
  Home: () => 0,
  End: () => Infinity,
};

const stepOf = (event: KeyboardEvent): Step | undefined =>
  event.altKey || event.ctrlKey || event.metaKey || event.shiftKey ? undefined : KEYS[event.key];

/** Moves through a viewer's replay as its host, its reader and its playback ask, and shows it. */
export class ViewerController {
  readonly #host: ReactiveElement;
  readonly #appearance: AppearanceController;
  readonly #animation: BoardAnimation;
  readonly #playback: Playback;
  readonly #onSeek: () => void;
  #options: ViewerOptions;
  #prepared!: Appearance;
  #cursor?: ReplayCursor;
  /** The cursor that a warning and autoplay were last settled for. */
  #started?: ReplayCursor;
  #isStepForward = false;
  /** Playback is not read out: a screen reader would never get a word in. */
  #isByReader = false;

  constructor(host: ReactiveElement, options: ViewerOptions, onSeek: () => void) {
    this.#host = host;
    this.#options = options;
    this.#onSeek = onSeek;
    this.#appearance = new AppearanceController(host, sharedLanguages());
    this.#appearance.layout.addStyles(styles);
    this.#animation = new BoardAnimation(host);
    this.#playback = new Playback(host, () => this.#seek(this.cursor.move + 1));
    host.addController({
      hostUpdate: () => this.#beforeRender(),
      hostUpdated: () => this.#animate(),
    });
    listenForKeys<Step>({
      host,
      ownership: new InputOwnership(host, () => this.cursor.length > 0),
      commandOf: stepOf,
      run: (step) => this.#goTo(step(this.cursor.move)),
    });
  }

  /** Made at first use, when all the options that came with the element are in. */
  get cursor(): ReplayCursor {
    if (!this.#cursor) {
      this.#cursor = new ReplayCursor(this.#options.replay, this.#options.start);
      this.#cursor.seek(this.#options.move);
      this.#isStepForward = false;
      this.#isByReader = false;
    }
    return this.#cursor;
  }

  configure(options: ViewerOptions, changed: keyof ViewerOptions): void {
    const before = this.#options;
    this.#options = options;
    const isOtherDiagram = options.replay === null && options.start !== before.start;
    if (options.replay !== before.replay || isOtherDiagram) this.#cursor = undefined;
    if (changed === 'move' && this.#cursor) this.#seek(options.move);
    if (options.autoplay !== before.autoplay && this.#host.hasUpdated) this.#followAutoplay();
  }

  render(): TemplateResult {
    const { cursor } = this;
    const appearance = this.#prepared;
    return viewerView({
      ...appearance,
      cursor,
      isPlaying: this.#playback.isPlaying,
      announcement: this.#isByReader ? this.#describe(appearance) : '',
      goTo: (move) => this.#goTo(move),
      togglePlay: () => this.#togglePlay(),
    });
  }

  #describe(appearance: Appearance): string {
    const { shown, move, length, lastMove } = this.cursor;
    const place = `${appearance.translator.text('moveOf', { move, moves: length })}.`;
    if (!this.#isStepForward || !lastMove) return place;
    return [place, ...describeMove(shown, lastMove.direction, lastMove.trace, appearance)].join(
      ' ',
    );
  }

  #beforeRender(): void {
    const { cursor } = this;
    const upTo = Math.max(...cursor.shown.position.cells) * (cursor.length ? AHEAD : 1);
    this.#prepared = this.#appearance.prepare(this.#options, cursor.shown, upTo);
    if (cursor === this.#started) return;
    this.#started = cursor;
    if (cursor.problem) warn(`Cannot read replay. ${cursor.problem}`, this.#host.localName);
    this.#followAutoplay();
  }

  #followAutoplay(): void {
    const { move, length } = this.cursor;
    const isWanted = this.#options.autoplay && move < length;
    this.#playback.isPlaying = isWanted && !prefersReducedMotion();
  }

  #animate(): void {
    const { cursor } = this;
    const trace = this.#isStepForward ? cursor.lastMove?.trace : undefined;
    this.#animation.show(cursor.shown, trace, this.#prepared.faces);
  }

  #seek(move: number, isByReader = false): void {
    const { cursor } = this;
    const from = cursor.move;
    if (!cursor.seek(move)) return;
    this.#isStepForward = cursor.move === from + 1;
    this.#isByReader = isByReader;
    if (cursor.move === cursor.length) this.#playback.isPlaying = false;
    this.#host.requestUpdate();
    if (this.#host.hasUpdated) this.#onSeek();
  }

  #goTo(move: number): void {
    this.#playback.isPlaying = false;
    this.#seek(move, true);
  }

  #togglePlay(): void {
    const { move, length } = this.cursor;
    if (move === length) this.#seek(0);
    this.#playback.isPlaying = length > 0 && !this.#playback.isPlaying;
  }
}
