import type { Direction } from '../engine/board.js';
import { normalTag } from './language/registry.js';
import { Scope, whileConnected } from './page/connection.js';
import { afterLoad } from './page/loading.js';
import { ownSeam, type Extra, type Port } from './seam.js';
import type { Additions, Look } from './view/model.js';
import { warn } from './warn.js';

const FULL_SCRIPTS_LANGUAGES = /^(ar|de|es|fr|hi|id|it|ja|ko|pt|ru|tr)\b/;

export const needsFullScript = (what: string): string =>
  `${what} needs game-2048-full.js, or the module game-2048-element/full.`;

/** One game's extras, whenever they arrive, and the warning if they are wanted and never do. */
export class Extras {
  readonly #port: Port;
  readonly #warned = new Set<string>();
  readonly #waiting = new Scope();
  #extras: Extra[] = [];

  constructor(port: Port) {
    this.#port = port;
    const join = (): void => this.#join();
    whileConnected(port.host, (scope) => {
      join();
      ownSeam.watchers.add(join);
      scope.onEnd(() => ownSeam.watchers.delete(join));
      scope.onEnd(() => this.#waiting.end());
    });
    port.host.addController({ hostUpdated: () => this.#warnIfMissing() });
  }

  additions(look: Look): Additions[] {
    return this.#extras.map((extra) => extra.additions(look));
  }

  hint(): Promise<Direction | null> {
    this.#join();
    return this.#extras.find((extra) => 'hint' in extra)?.hint?.() ?? Promise.resolve(null);
  }

  #join(): void {
    if (this.#extras.length || !ownSeam.extras.length) return;
    this.#extras = ownSeam.extras.map((Kind) => new Kind(this.#port));
    this.#port.host.requestUpdate();
  }

  #unmetAttributes(): string[] {
    if (ownSeam.extras.length) return [];
    const { share, hints, strings } = this.#port.options();
    const tag = normalTag(this.#port.host.lang);
    const lacksLanguage =
      FULL_SCRIPTS_LANGUAGES.test(tag) &&
      !ownSeam.languages.find(tag).tag &&
      !Object.keys(strings).length;
    return Object.entries({ share, hints, lang: lacksLanguage })
      .filter(([name, isWanted]) => isWanted && !this.#warned.has(name))
      .map(([name]) => name);
  }

  #warnIfMissing(): void {
    this.#waiting.end();
    if (!this.#unmetAttributes().length || !this.#port.host.isConnected) return;
    // The full script may yet follow this one.
    afterLoad(this.#port.host.ownerDocument, this.#waiting, () => {
      for (const name of this.#unmetAttributes()) {
        this.#warned.add(name);
        warn(needsFullScript(`The attribute "${name}"`));
      }
    });
  }
}
