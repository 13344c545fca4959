import type { AllStrings } from '../../element/language/en.js';
import { storeOn } from '../../element/saves/store.js';
import type { Extra, Port } from '../../element/seam.js';
import type { Additions, Look } from '../../element/view/model.js';
import { warn } from '../../element/warn.js';
import type { Game } from '../../engine/game.js';
import { fingerprint } from '../../engine/random.js';
import { settleRules } from '../../engine/rules.js';
import type { Setup } from '../../engine/setup.js';
import { readGame } from '../../engine/snapshot.js';
import { replayIn } from '../pasted.js';
import { challengeIn } from './link.js';

const HOME_ICON = 'M2 8l6-6 6 6M4 7v7h8V7';
const LEFT_KEY = 'left-challenge';

/** For this tab alone: the same link, opened anew, is to offer its challenge again. */
const tab = storeOn(() => sessionStorage);

interface Offer extends Setup {
  /** Null if the link was too long for the moves. */
  toBeat: number | null;
}

function isRevisit(): boolean {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.type === 'reload' || timing?.type === 'back_forward';
}

/** A link's challenge: the same tiles in a slot of their own, and the score to beat. */
export class Challenge implements Extra {
  readonly #port: Port;
  /** The link's text, as it was when the game was attached. */
  #text: string | null = null;
  /** What `#offer` was read from. */
  #source = '';
  #offer: Offer | null = null;
  #isRefused = false;
  /** The reader is told of a bad link until they play. */
  #refusedAt?: Game;
  #left: string | null;

  constructor(port: Port) {
    this.#port = port;
    this.#left = isRevisit() && this.#mayStore ? tab.read(LEFT_KEY) : null;
    port.host.addController({
      hostConnected: () => {
        this.#text = challengeIn(port.host.ownerDocument.URL);
        this.#follow();
      },
      hostUpdate: () => this.#follow(),
    });
  }

  additions({ speech: { text } }: Look): Additions {
    const { match } = this.#port;
    if (this.#isRefused) {
      this.#refusedAt ??= match.game;
      return match.game === this.#refusedAt ? { note: text('badLink') } : {};
    }
    if (!match.isChallenge || !this.#offer) return {};
    const { toBeat } = this.#offer;
    const leave = { part: 'own-game', label: text('ownGame'), action: this.#leave };
    const verdict = toBeat === null ? null : this.#verdict(toBeat);
    return {
      caption: toBeat === null ? text('challenge') : text('toBeat', { score: toBeat }),
      buttons: [{ ...leave, icon: HOME_ICON }],
      endLines: verdict ? [text(verdict, { score: toBeat! })] : [],
      endButtons: [leave],
    };
  }

  get #mayStore(): boolean {
    return this.#port.options().storage !== 'off';
  }

  #verdict(toBeat: number): keyof AllStrings {
    const { score } = this.#port.match.game.position;
    if (score === toBeat) return 'tied';
    return score > toBeat ? 'beaten' : 'notBeaten';
  }

  readonly #leave = (): void => {
    this.#left = fingerprint(this.#text!);
    if (this.#mayStore) tab.write(LEFT_KEY, this.#left);
    this.#follow();
  };

  #follow(): void {
    const options = this.#port.options();
    const text = options.share && options.seed === null ? this.#text : null;
    const rules = settleRules(options);
    const source = text === null ? '' : `${JSON.stringify(rules)}${this.#left}${text}`;
    if (source === this.#source) return;
    this.#source = source;
    this.#offer = null;
    this.#isRefused = false;
    if (text !== null && fingerprint(text) !== this.#left) this.#read(text, { rules, seed: null });
    this.#port.match.offerChallenge(this.#offer);
  }

  #read(text: string, wanted: Setup): void {
    const reading = readGame(replayIn(text), wanted);
    if (!reading.ok) {
      this.#isRefused = true;
      warn(`Cannot read the challenge in the page's address. ${reading.message}`);
      return;
    }
    const { rules, seed, position } = reading.game;
    this.#offer = { rules, seed, toBeat: position.moves ? position.score : null };
    // The link was opened anew, so having left it once no longer counts.
    if (this.#mayStore && tab.read(LEFT_KEY) === fingerprint(text)) tab.remove(LEFT_KEY);
  }
}
