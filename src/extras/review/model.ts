import type { Direction } from '../../engine/board.js';
import type { ViewerModel } from '../viewer/view.js';
import type { DangerCurve } from './danger.js';
import type { Moment } from './moments.js';
import type { Practice } from './practice.js';

/** All that the review's templates show. They only read it. */
export interface ReviewModel extends ViewerModel {
  curve: DangerCurve;
  /** These two are undefined, and `moments` is empty, while the review is at work. */
  accuracy?: number;
  summary?: string[];
  moments: Moment[];
  /** The one whose board is shown. */
  moment?: Moment;
  practice?: Practice;
  onBoardTouch: EventListenerObject;
  startPractice: () => void;
  restartPractice: () => void;
  endPractice: () => void;
  move: (direction: Direction) => void;
  /** Only a review inside a game can be closed. */
  close?: () => void;
}
