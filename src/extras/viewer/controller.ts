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
import { reviewScreens, watchReviewModule, type ViewerScreen } from './screen.js';
import { Slider } from './slider.js';
import type { ViewerOptions } from './options.js';
import { Playback } from './playback.js';
import { ReplayCursor } from './replay-cursor.js';
import { viewerView, type ViewerModel } from './view.js';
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
  readonly #ownership: InputOwnership<() => void>;
  readonly #slider = new Slider((move) => this.#goTo(move));
  readonly #onSeek: () => void;
  /** It is made when a review is first wanted, and then serves every later replay too. */
  #review?: ViewerScreen;
  #options: ViewerOptions;
  #prepared!: Appearance;
  #cursor?: ReplayCursor;
  /** The last cursor for which the warning was given and autoplay was started. */
  #started?: ReplayCursor;
  #isStepForward = false;
  /** Only the reader's own steps are read out, because playback would keep a screen reader talking. */
  #isByReader = false;

  constructor(host: ReactiveElement, options: ViewerOptions, onSeek: () => void) {
    this.#host = host;
    this.#options = options;
    this.#onSeek = onSeek;
    this.#appearance = new AppearanceController(host, sharedLanguages());
    this.#appearance.layout.addStyles(styles);
    this.#animation = new BoardAnimation(host);
    this.#playback = new Playback(host, () => this.#playOn());
    host.addController({
      hostUpdate: () => this.#beforeRender(),
      hostUpdated: () => this.#animate(),
    });
    this.#ownership = new InputOwnership(host, () => this.cursor.length > 0);
    listenForKeys<() => void>({
      host,
      ownership: this.#ownership,
      commandOf: (event) => this.#actionOf(event),
      run: (action) => action(),
    });
    watchReviewModule(host, () => this.#options.review);
  }

  /** The cursor is made at first use, when all the options that came with the element are in. */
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
    const model: ViewerModel = {
      ...appearance,
      cursor,
      slider: this.#slider,
      isPlaying: this.#playback.isPlaying,
      announcement: this.#isByReader ? this.#describe(appearance) : '',
      goTo: (move) => this.#goTo(move),
      togglePlay: () => this.#togglePlay(),
    };
    return this.#review?.render(model) ?? viewerView(model);
  }

  #actionOf(event: KeyboardEvent): (() => void) | undefined {
    if (this.#review?.practice) return this.#review.actionOf(event);
    const step = stepOf(event);
    return step && (() => this.#goTo(step(this.cursor.move)));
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
    this.#followReview();
    const { position } = this.#review?.practice?.game ?? cursor.shown;
    const upTo = Math.max(...position.cells) * (cursor.length ? AHEAD : 1);
    this.#prepared = this.#appearance.prepare(this.#options, cursor.shown, upTo);
    if (cursor === this.#started) return;
    this.#started = cursor;
    if (cursor.problem) {
      const advice = "Paste the whole link from a game's Share button, or the whole replay.";
      warn(`Cannot read replay. ${cursor.problem} ${advice}`, this.#host.localName);
    }
    this.#followAutoplay();
  }

  #followReview(): void {
    const isWanted = this.#options.review && this.cursor.length > 0;
    if (isWanted && reviewScreens.Screen) {
      this.#review ??= new reviewScreens.Screen({
        host: this.#host,
        layout: this.#appearance.layout,
        canTakeSwipe: () => this.#ownership.isVisible(),
      });
    }
    this.#review?.follow(isWanted ? this.cursor : null);
  }

  #followAutoplay(): void {
    const { move, length } = this.cursor;
    const isWanted = this.#options.autoplay && move < length;
    this.#playback.isPlaying = isWanted && !prefersReducedMotion();
  }

  #animate(): void {
    const { cursor } = this;
    const { game, trace } = this.#review?.practice ?? {
      game: cursor.shown,
      trace: this.#isStepForward ? cursor.lastMove?.trace : undefined,
    };
    this.#animation.show(game, trace, this.#prepared.faces);
  }

  #playOn(): void {
    this.#seek(this.cursor.move + 1);
    if (this.#review?.hasCommentAt(this.cursor.move)) this.#playback.isPlaying = false;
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
