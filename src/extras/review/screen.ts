import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { find } from '../../element/dom/find.js';
import { hideRingAfterPointer } from '../../element/input/focus.js';
import { commandOf } from '../../element/input/key-map.js';
import { listenForSwipes } from '../../element/input/swipe.js';
import { DIRECTIONS, type Direction } from '../../engine/board.js';
import { toReplay } from '../../engine/replay.js';
import type { ReplayCursor } from '../viewer/replay-cursor.js';
import type { ScreenContext, ViewerScreen } from '../viewer/screen.js';
import type { ViewerModel } from '../viewer/view.js';
import { announcementOf } from './comment.js';
import { DangerCurve } from './danger.js';
import { embeddingOf } from './embedding.js';
import { ReviewJob } from './job.js';
import type { ReviewModel } from './model.js';
import { momentsOf, summaryOf, type Moment } from './moments.js';
import { Practice } from './practice.js';
import styles from './review.css';
import { reviewView } from './view.js';

/** Practice asks for at least this many moves, and for more where the review's chances looked further. */
const LEAST_PRACTICE_MOVES = 10;

/** A viewer's review: runs the job while the viewer is near the screen, and holds the practice game. */
export class ReviewScreen implements ViewerScreen, ReactiveController {
  practice?: Practice;

  readonly #host: ReactiveElement;
  readonly #onBoardTouch: EventListenerObject;
  /** An article may have many reviews, and only those that its reader comes near need the work. */
  readonly #nearScreen = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: '100%' },
  );
  #cursor: ReplayCursor | null = null;
  #job?: ReviewJob;
  #moments: Moment[] = [];
  /** The selector of what takes focus after the next render. */
  #toFocus?: string;

  constructor({ host, layout, canTakeSwipe }: ScreenContext) {
    this.#host = host;
    layout.addStyles(styles);
    this.#onBoardTouch = listenForSwipes({
      host,
      begin: () =>
        this.practice && canTakeSwipe() ? (direction) => this.#swiped(direction) : undefined,
    });
    hideRingAfterPointer(host);
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#job) this.#nearScreen.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#nearScreen.disconnect();
    this.#job?.pause();
  }

  hostUpdated(): void {
    if (this.#toFocus) find(this.#host, this.#toFocus)?.focus({ preventScroll: true });
    this.#toFocus = undefined;
  }

  follow(cursor: ReplayCursor | null): void {
    // A host that sets `move` during practice wants that move shown.
    if (cursor !== this.#cursor || cursor?.shown !== this.practice?.start)
      this.practice = undefined;
    if (cursor === this.#cursor) return;
    this.hostDisconnected();
    this.#cursor = cursor;
    this.#moments = [];
    this.#job = cursor ? this.#jobFor(toReplay(cursor.whole)) : undefined;
    if (this.#host.isConnected) this.hostConnected();
  }

  render(viewer: ViewerModel): TemplateResult | undefined {
    if (!this.#job) return undefined;
    const { findings, reviewer } = this.#job;
    const { cursor } = viewer;
    const embedding = embeddingOf(this.#host);
    this.#moments = findings ? momentsOf(findings, viewer) : [];
    const moment = this.#moments.find(({ move }) => move === cursor.move + 1);
    const moves = Math.max(LEAST_PRACTICE_MOVES, moment?.comparison?.movesAhead ?? 0);
    const model: ReviewModel = {
      ...viewer,
      curve: new DangerCurve(reviewer, cursor.length),
      accuracy: findings?.accuracy,
      summary: findings && summaryOf(findings, cursor.whole, reviewer.skipped, viewer),
      moments: this.#moments,
      moment,
      practice: this.practice,
      onBoardTouch: this.#onBoardTouch,
      startPractice: () => {
        // This stops the playback, which would take the board away again.
        viewer.goTo(cursor.move);
        this.#setPractice(new Practice(cursor.shown, moves));
      },
      restartPractice: () => this.#setPractice(this.practice?.again()),
      endPractice: () => this.#setPractice(undefined),
      move: (direction) => this.#move(direction),
      close: embedding && ((): void => embedding.close()),
    };
    const isAttended = !!embedding || !!viewer.announcement || this.#host.matches(':focus-within');
    return reviewView({ ...model, announcement: announcementOf(model, isAttended) });
  }

  actionOf(event: KeyboardEvent): (() => void) | undefined {
    const command = commandOf(event);
    if (command === 'close') return () => this.#setPractice(undefined);
    const direction = DIRECTIONS.find((one) => one === command);
    // Space does nothing, but as in a game it must not scroll the board away.
    return direction || command === 'stay' ? () => this.#move(direction) : undefined;
  }

  hasCommentAt(shownMove: number): boolean {
    return this.#moments.some(({ move }) => move === shownMove + 1);
  }

  #jobFor(replay: string): ReviewJob {
    const embedding = embeddingOf(this.#host);
    const job = embedding?.job?.replay === replay ? embedding.job : new ReviewJob(replay);
    if (embedding) embedding.job = job;
    return job;
  }

  #start(): void {
    const job = this.#job;
    if (!job) return;
    const show = (): void => {
      this.#host.requestUpdate();
      if (job.findings) embeddingOf(this.#host)?.reviewed(job.findings);
    };
    this.#nearScreen.disconnect();
    if (job.findings) show();
    else void job.start(show);
  }

  #setPractice(practice: Practice | undefined): void {
    this.practice = practice;
    this.#toFocus = practice ? '.board' : '[part~=practice]';
    this.#host.requestUpdate();
  }

  #move(direction?: Direction): void {
    if (direction) this.practice?.move(direction);
    this.#host.requestUpdate();
  }

  #swiped(direction?: Direction): void {
    this.#toFocus = '.board';
    this.#move(direction);
  }
}
