import type { ReactiveElement, TemplateResult } from 'lit';
import { whileConnected } from '../../element/page/connection.js';
import { sharedSeam } from '../../element/seam.js';
import { describeMove } from '../../element/view/announcer.js';
import { Display } from '../../element/view/display.js';
import { AHEAD } from '../../element/view/faces.js';
import type { Look } from '../../element/view/model.js';
import { warn } from '../../element/warn.js';
import type { ViewerOptions } from './options.js';
import { Playback } from './playback.js';
import { Reel } from './reel.js';
import { viewerView } from './view.js';
import styles from './viewer.css';

/** Where each key leads, from the move shown. */
const KEYS: Record<string, ((move: number) => number) | undefined> = {
  ArrowLeft: (move) => move - 1,
  ArrowRight: (move) => move + 1,
  Home: () => 0,
  End: () => Infinity,
};

/** Winds a viewer's reel as its host, its reader and its playback ask, and shows it. */
export class Projector {
  readonly #host: ReactiveElement;
  readonly #display: Display;
  readonly #playback: Playback;
  readonly #onSeek: () => void;
  #options: ViewerOptions;
  #reel?: Reel;
  /** The reel that a warning and autoplay were last settled for. */
  #started?: Reel;
  #isStepForward = false;
  /** Playback is not read out: a screen reader would never get a word in. */
  #isByReader = false;

  constructor(host: ReactiveElement, options: ViewerOptions, onSeek: () => void) {
    this.#host = host;
    this.#options = options;
    this.#onSeek = onSeek;
    this.#display = new Display(host, sharedSeam().languages);
    this.#display.addStyles(styles);
    this.#playback = new Playback(host, () => this.#seek(this.reel.move + 1));
    host.addController({ hostUpdate: () => this.#start(), hostUpdated: () => this.#animate() });
    whileConnected(host, (scope) =>
      scope.listen<KeyboardEvent>(host, ['keydown'], (event) => this.#onKey(event)),
    );
  }

  /** Made at first use, when all the options that came with the element are in. */
  get reel(): Reel {
    if (!this.#reel) {
      this.#reel = new Reel(this.#options.replay, this.#options.start);
      this.#reel.seek(this.#options.move);
      this.#isStepForward = false;
      this.#isByReader = false;
    }
    return this.#reel;
  }

  configure(options: ViewerOptions, changed: keyof ViewerOptions): void {
    const before = this.#options;
    this.#options = options;
    const isOtherDiagram = options.replay === null && options.start !== before.start;
    if (options.replay !== before.replay || isOtherDiagram) this.#reel = undefined;
    if (changed === 'move' && this.#reel) this.#seek(options.move);
    if (options.autoplay !== before.autoplay && this.#host.hasUpdated) this.#followAutoplay();
  }

  render(): TemplateResult {
    const { reel } = this;
    const upTo = Math.max(...reel.shown.position.cells) * (reel.length ? AHEAD : 1);
    const look = this.#display.look(this.#options, upTo);
    return viewerView({
      ...look,
      reel,
      isPlaying: this.#playback.isPlaying,
      announcement: this.#isByReader ? this.#describe(look) : '',
      goTo: (move) => this.#goTo(move),
      togglePlay: () => this.#togglePlay(),
    });
  }

  #describe(look: Look): string {
    const { shown, move, length, lastMove } = this.reel;
    const place = `${look.speech.text('moveOf', { move, moves: length })}.`;
    if (!this.#isStepForward || !lastMove) return place;
    return [place, ...describeMove(shown, lastMove.direction, lastMove.trail, look)].join(' ');
  }

  #start(): void {
    const { reel } = this;
    if (reel === this.#started) return;
    this.#started = reel;
    if (reel.problem) warn(`Cannot read replay. ${reel.problem}`, this.#host.localName);
    this.#followAutoplay();
  }

  #followAutoplay(): void {
    const { move, length } = this.reel;
    const isWanted = this.#options.autoplay && move < length;
    this.#playback.isPlaying = isWanted && !matchMedia('(prefers-reduced-motion)').matches;
  }

  #animate(): void {
    const { reel } = this;
    this.#display.shown(reel.shown, this.#isStepForward ? reel.lastMove?.trail : undefined);
  }

  #seek(move: number, isByReader = false): void {
    const { reel } = this;
    const from = reel.move;
    if (!reel.seek(move)) return;
    this.#isStepForward = reel.move === from + 1;
    this.#isByReader = isByReader;
    if (reel.move === reel.length) this.#playback.isPlaying = false;
    this.#host.requestUpdate();
    if (this.#host.hasUpdated) this.#onSeek();
  }

  #goTo(move: number): void {
    this.#playback.isPlaying = false;
    this.#seek(move, true);
  }

  #togglePlay(): void {
    const { move, length } = this.reel;
    if (move === length) this.#seek(0);
    this.#playback.isPlaying = length > 0 && !this.#playback.isPlaying;
  }

  #onKey(event: KeyboardEvent): void {
    const target = KEYS[event.key]?.(this.reel.move);
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    // Any other target is the host's own content, in a slot.
    const isOurs = event.target === this.#host && this.reel.length > 0;
    if (target === undefined || isModified || !isOurs) return;
    event.preventDefault();
    event.stopPropagation();
    this.#goTo(target);
  }
}
