import { Disposables, whileConnected } from '../../element/dom/connection.js';
import { afterLoad } from '../../element/dom/loading.js';
import { warn } from '../../element/dom/warn.js';
import type { AllStrings } from '../../element/language/en.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Store } from '../../element/saves/store.js';
import type { Appearance, PluginContent } from '../../element/view/model.js';
import type { Game } from '../../engine/game.js';
import { fingerprint } from '../../engine/random.js';
import { encodeRules } from '../../engine/replay.js';
import { settleRules } from '../../engine/rules.js';
import { readGame } from '../../engine/snapshot.js';
import { replayIn } from '../pasted.js';
import { challengeIn } from './link.js';

const HOME_ICON = 'M2 8l6-6 6 6M4 7v7h8V7';
/** The key in the tab's store that keeps a reload from reopening a challenge which the reader has left. */
const LEFT_KEY = 'left-challenge';

/** The link that the page has scrolled for. Of several games that take it, only the first scrolls. */
let scrolledFor: string | undefined;
/** The plugin of each game that is in the page. */
const challenges = new Set<Challenge>();

function isRevisit(): boolean {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.type === 'reload' || timing?.type === 'back_forward';
}

function verdictOf(score: number, toBeat: number): keyof AllStrings {
  if (score === toBeat) return 'tied';
  return score > toBeat ? 'beaten' : 'notBeaten';
}

/** A link's challenge: the same tiles in a slot of their own, and the score to beat. */
export class Challenge implements Plugin {
  static readonly order = 70;

  readonly #context: PluginContext;
  /** The challenge in the page's URL, as it was when the game was created or last attached. */
  #text: string | null;
  /** The game in a link, and the text that it was read from. */
  #read?: { text: string; reading: ReturnType<typeof readGame> };
  /**
   * The fingerprint of the challenge that the reader has left with My game; empty if there is none.
   */
  #left?: string;
  /** The reader is told of a bad link until they play. */
  #refused?: { text: string; game: Game };
  readonly #delayedRefusal = new Disposables();

  constructor(context: PluginContext) {
    const { host } = context;
    this.#context = context;
    this.#text = challengeIn(host.ownerDocument.URL);
    whileConnected(host, (disposables) => {
      challenges.add(this);
      disposables.add(() => challenges.delete(this));
      disposables.add(() => this.#delayedRefusal.dispose());
    });
    host.addController({
      hostConnected: () => {
        const text = challengeIn(host.ownerDocument.URL);
        if (text === this.#text) return;
        this.#text = text;
        context.reconfigure();
      },
      hostUpdated: () => this.#afterRender(),
    });
  }

  challenge(): string | undefined {
    return this.#offer?.seed;
  }

  content({ translator: { text } }: Appearance): PluginContent {
    const { game } = this.#context.match;
    if (this.#refused?.game === game && this.#isLinkUnused) return { note: text('badLink') };
    const offer = this.#offer;
    if (!offer) return {};
    // A link that was too long for the moves has no score.
    const { score, moves } = offer.position;
    const leave = { part: 'own-game', label: text('ownGame'), action: this.#leave };
    return {
      caption: moves ? text('toBeat', { score }) : text('challenge'),
      button: { ...leave, icon: HOME_ICON },
      endLine: moves ? text(verdictOf(game.position.score, score), { score }) : undefined,
      endButton: leave,
    };
  }

  get #tabStore(): Store {
    return this.#context.match.tabStore;
  }

  /** The challenge's text, if this game accepts challenges and the reader has not left this one. */
  get #link(): string | null {
    const { share, seed } = this.#context.options();
    const text = this.#text;
    if (!share || seed !== null || text === null) return null;
    this.#left ??= (isRevisit() && this.#tabStore.read(LEFT_KEY)) || '';
    return this.#left === fingerprint(text) ? null : text;
  }

  /** The friend's game, if it has this game's rules. */
  get #offer(): Game | undefined {
    const text = this.#link;
    if (text === null) return undefined;
    if (this.#read?.text !== text) this.#read = { text, reading: readGame(replayIn(text)) };
    const { reading } = this.#read;
    const rules = encodeRules(settleRules(this.#context.options()));
    return reading.ok && encodeRules(reading.game.rules) === rules ? reading.game : undefined;
  }

  /** Whether the URL has a challenge that no game on the page can play. */
  get #isLinkUnused(): boolean {
    return this.#link !== null && ![...challenges].some((other) => other.#fitsLink);
  }

  get #fitsLink(): boolean {
    return !!this.#offer || (this.#text !== null && this.#left === fingerprint(this.#text));
  }

  readonly #leave = (): void => {
    this.#left = fingerprint(this.#text!);
    this.#tabStore.write(LEFT_KEY, this.#left);
    this.#context.reconfigure();
  };

  #afterRender(): void {
    const text = this.#link;
    this.#delayedRefusal.dispose();
    if (text === null) return;
    if (this.#offer) {
      this.#bringIntoView(text);
      // The reader has opened the link again, so forget that they left its challenge.
      if (this.#tabStore.read(LEFT_KEY) === fingerprint(text)) this.#tabStore.remove(LEFT_KEY);
      for (const other of challenges) if (other.#refused && !other.#offer) other.#render();
    } else if (text !== this.#refused?.text) {
      // Wait for the page to load, because a later game on it may be able to play the challenge.
      afterLoad(this.#context.host.ownerDocument, this.#delayedRefusal, () => this.#refuse(text));
    }
  }

  /** The reader followed the link to play, and the game may stand far down a long article. */
  #bringIntoView(text: string): void {
    const { host } = this.#context;
    // After a reload or Back, the browser restores the place that the reader had scrolled to.
    if (text === scrolledFor || isRevisit() || !host.isConnected) return;
    scrolledFor = text;
    const page = host.ownerDocument;
    const scroll = (): void => host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    scroll();
    // Pictures above the game push it down as they load. A reader who has acted is left alone.
    const waiting = new Disposables();
    waiting.listen(page, ['wheel', 'pointerdown', 'keydown'], () => waiting.dispose(), {
      capture: true,
      passive: true,
    });
    afterLoad(page, waiting, () => {
      waiting.dispose();
      scroll();
    });
  }

  #refuse(text: string): void {
    const { host, match } = this.#context;
    const reading = readGame(replayIn(text), { rules: match.game.rules, seed: null });
    if (reading.ok || !this.#isLinkUnused) return;
    // A frame cannot see the games in the frames beside it.
    const view = host.ownerDocument.defaultView;
    if (reading.reason === 'wrong-rules' && view?.parent !== view) return;
    const fault =
      reading.reason === 'wrong-rules' ? 'has other rules than this game' : 'is damaged';
    warn(`The challenge link in the page's URL ${fault}. ${reading.message}`);
    this.#refused = { text, game: match.game };
    this.#render();
  }

  #render(): void {
    this.#context.host.requestUpdate();
  }
}
