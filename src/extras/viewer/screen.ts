// How the review plugs into the viewer. The viewer knows only these types, so a page that imports
// the viewer alone does not get the solver.
import type { ReactiveElement, TemplateResult } from 'lit';
import { whileConnected } from '../../element/dom/connection.js';
import { needsModule, warnAfterLoad } from '../../element/missing-extras.js';
import type { MoveTrace } from '../../element/match/action.js';
import { ownRegistry, pageRegistry } from '../../element/plugin-registry.js';
import type { LayoutController } from '../../element/view/layout.js';
import type { Game } from '../../engine/game.js';
import type { ReplayCursor } from './replay-cursor.js';
import type { ViewerModel } from './view.js';

export interface ScreenContext {
  host: ReactiveElement;
  layout: LayoutController;
  canTakeSwipe: () => boolean;
}

/** A screen that takes the place of the viewer's own. */
export interface ViewerScreen {
  /** A game that the reader plays in place of the replay, and the last move made in it. */
  readonly practice?: { game: Game; trace?: MoveTrace };
  /** Called before each render, with null while the screen is not wanted. */
  follow(cursor: ReplayCursor | null): void;
  /** Gives undefined while the screen is not wanted. */
  render(model: ViewerModel): TemplateResult | undefined;
  /** What a key does during practice. */
  actionOf(event: KeyboardEvent): (() => void) | undefined;
  /** Whether playback should stop at this move, so that the reader can read about it. */
  hasCommentAt(move: number): boolean;
}

type ScreenClass = new (context: ScreenContext) => ViewerScreen;

/** The review's module may load after a viewer has been drawn, so viewers listen for it. */
interface ReviewScreens {
  Screen?: ScreenClass;
  listeners: Set<() => void>;
}

const { shared } = pageRegistry() ?? ownRegistry;
export const reviewScreens = (shared.reviewScreens ??= { listeners: new Set() }) as ReviewScreens;

/** The first screen stays, as the first plugin does. The two work together only within one script. */
export function provideReviewScreen(Screen: ScreenClass): void {
  reviewScreens.Screen ??= Screen;
  for (const listener of reviewScreens.listeners) listener();
}

/** Draws a viewer again when the review's module arrives, and warns once if it never does. */
export function watchReviewModule(host: ReactiveElement, isWanted: () => boolean): void {
  whileConnected(host, (disposables) => {
    disposables.subscribe(reviewScreens.listeners, () => host.requestUpdate());
    // The module may have arrived while this viewer was out of the page.
    if (host.hasUpdated && isWanted()) host.requestUpdate();
  });
  warnAfterLoad(host, () =>
    isWanted() && !reviewScreens.Screen ? [needsModule('The attribute "review"', 'review')] : [],
  );
}
