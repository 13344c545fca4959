import type { ReactiveElement } from 'lit';
import type { Game } from '../../../engine/game.js';
import { find } from '../../dom/find.js';
import type { AllStrings } from '../../language/en.js';
import type { Action } from '../../match/action.js';
import { messageOf } from '../game.js';
import type { Message, Model } from '../model.js';
import { describeAction } from './announcements.js';
import { BoardAnimation } from './board-animation.js';
import { EndAnimation } from './end-animation.js';

const wordsOf = ({ heading, subheading = '', spoken = [], lines }: Message): string[] =>
  [heading, subheading, ...spoken, ...lines].filter(Boolean);

/** The templates show a game's state. After each render, this shows and says how it came about. */
export class GameEffects {
  readonly #host: ReactiveElement;
  readonly #board: BoardAnimation;
  readonly #end: EndAnimation;
  /** What the next render is to show: an action with the game that it led to, or a text. */
  #next?: { action?: Action; game?: Game; key?: keyof AllStrings };
  #renderedGame?: Game;
  #hasAnnouncedFailedSave = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#board = new BoardAnimation(host);
    this.#end = new EndAnimation(host);
  }

  showAction(action: Action, game: Game): void {
    this.#next = { action, game };
  }

  /** Makes screen readers say a text. Without a key, it clears the last announcement. */
  announce(key?: keyof AllStrings): void {
    this.#next = { key };
    this.#host.requestUpdate();
  }

  afterRender(model: Model, hasFocus: boolean): void {
    const { game, status } = model.match;
    const next = this.#next;
    const isOtherGame = !!this.#renderedGame && game !== this.#renderedGame;
    this.#next = undefined;
    this.#renderedGame = game;
    // Options or another tab may have replaced the game since the action.
    const action = next?.game === game ? next.action : undefined;
    const isDealt = action?.type === 'restart' || action?.type === 'day';
    const hasEnded = !!action?.trace && status !== 'playing';

    this.#board.show(game, isDealt ? 'dealt' : action?.trace, model.faces);
    if (!next && !isOtherGame) return;
    this.#end.stop();
    if (hasEnded) this.#end.play(game, this.#board.duration);

    // If the game has focus, the message takes it, and a screen reader reads the message anyway.
    const message = hasEnded && !hasFocus && messageOf(model);
    if (message) this.#say(wordsOf(message), model);
    else if (next?.key) this.#say([model.translator.text(next.key)], model);
    else this.#say(describeAction(action, game, model), model);
  }

  #say(sentences: string[], { match, translator }: Model): void {
    if (match.saveFailed && !this.#hasAnnouncedFailedSave) {
      this.#hasAnnouncedFailedSave = true;
      sentences.push(translator.text('notSaved'));
    }
    const region = find(this.#host, '[role=status]')!;
    const text = sentences.join(' ');
    // A live region speaks only when its text changes.
    region.textContent = text && text === region.textContent ? `${text}\u00a0` : text;
  }
}
