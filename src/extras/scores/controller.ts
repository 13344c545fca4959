// Turns what happens on the page and in the game into events for a score table's session.
import type { ReactiveElement } from 'lit';
import { whileConnected, type Disposables } from '../../element/dom/connection.js';
import { warn } from '../../element/dom/warn.js';
import { browser } from '../../element/environment.js';
import { fire } from '../../element/events.js';
import { keepControlsInput } from '../../element/input/ownership.js';
import type { Cause } from '../../element/match/events.js';
import { NO_STORE } from '../../element/saves/store.js';
import type { Game2048 } from '../../index.js';
import { closeOnEscape } from './escape.js';
import { boardOf, GameLink } from './game-link.js';
import type { ScoresOptions } from './options.js';
import { Session } from './session.js';
import type { Place, State } from './state.js';
import { warningOf } from './status.js';
import { PlayerStorage } from './storage.js';

type Host = ReactiveElement & Readonly<Pick<ScoresOptions, 'src' | 'for' | 'readonly'>>;

export class ScoresController {
  /** Missing while the element has no `src`. */
  session?: Session;

  readonly #host: Host;
  readonly #link: GameLink;
  readonly #warned = new Set<string>();
  #src: string | null = null;
  #isSeen = false;

  constructor(host: Host) {
    this.#host = host;
    this.#link = new GameLink(host, {
      changed: (isOtherGame) => (isOtherGame ? this.#reportGame('options') : host.requestUpdate()),
      played: (cause) => this.#reportGame(cause),
    });
    whileConnected(host, (disposables) => this.#listen(disposables));
  }

  /** The game whose look the table takes. With `readonly`, that is all that it takes. */
  get game(): Game2048 | null {
    return this.#link.game;
  }

  /** Follows the attributes. The game comes first, because its `storage` may forbid any reading. */
  configure(): void {
    this.#link.find();
    const { src, readonly } = this.#host;
    if (src !== this.#src) this.#start(src);
    if (this.session && readonly !== this.session.state.isReadonly) {
      this.session.dispatch({ type: 'configured', isReadonly: readonly });
      this.#reportGame('options');
    }
  }

  /** Closes the dialog in this place, or else the viewer. Tells whether one of them was open. */
  closeLayer(place: Place): boolean {
    const { dialog, watched } = this.session?.state ?? {};
    const hasDialog = dialog?.place === place;
    if (!hasDialog && !(watched && place === 'table')) return false;
    this.session!.dispatch({ type: hasDialog ? 'cancel' : 'watch' });
    return true;
  }

  #listen(disposables: Disposables): void {
    const host = this.#host;
    const refresh = (): void => this.session?.dispatch({ type: 'refresh' });
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#reportSeen(),
      { rootMargin: '300px' },
    );
    observer.observe(host);
    disposables.add(() => observer.disconnect());
    disposables.add(() => this.session?.pause());
    keepControlsInput(disposables, host);
    closeOnEscape(disposables, host, () => this.closeLayer('table'));
    disposables.listen(window, ['online'], refresh);
    disposables.listen(window, ['storage'], ({ key }: StorageEvent) => {
      if (key?.includes(':scores')) this.session?.readStorage();
    });
    disposables.listen(host.ownerDocument, ['visibilitychange'], () => {
      if (!host.ownerDocument.hidden) refresh();
    });
    this.session?.resume();
  }

  #start(src: string | null): void {
    const host = this.#host;
    this.#src = src;
    this.session?.pause();
    this.session = undefined;
    if (!src) return;
    const address = new URL(src, host.baseURI).href;
    const storage = new PlayerStorage(address, location.origin, () =>
      this.game?.storage === 'off' ? NO_STORE : browser.saves.store,
    );
    const session: Session = new Session(address, storage, {
      changed: (state) => this.session === session && this.#show(state),
      counted: (detail) => this.session === session && fire(host, 'rank', detail),
    });
    this.session = session;
    session.dispatch({ type: 'configured', isReadonly: host.readonly });
    this.#reportGame('options');
    if (this.#isSeen) session.dispatch({ type: 'seen' });
    if (host.isConnected) session.resume();
  }

  #reportSeen(): void {
    this.#isSeen = true;
    this.#link.find();
    this.session?.dispatch({ type: 'seen' });
  }

  #reportGame(cause: Cause): void {
    const { game, session } = this;
    const board = game && !this.#host.readonly ? boardOf(game) : undefined;
    if (session) session.dispatch({ type: 'played', board, cause });
    else this.#host.requestUpdate();
  }

  #show(state: State): void {
    const warning = warningOf(state, this.#src!);
    if (warning && !this.#warned.has(warning)) {
      this.#warned.add(warning);
      warn(warning, this.#host.localName);
    }
    this.#host.requestUpdate();
  }
}
