import { find } from '../../element/dom/find.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import { toReplay } from '../../engine/replay.js';
import panelStyles from '../panel.css';
import { nestedViewer } from '../viewer/nested.js';
import { embeddings } from './embedding.js';
import styles from './plugin.css';

/** The Review button in the end messages. Its panel is a viewer, which does all the work. */
export class ReviewPlugin implements Plugin {
  static readonly order = 60;

  readonly #context: PluginContext;
  #hasStyles = false;

  constructor(context: PluginContext) {
    this.#context = context;
    embeddings.set(context.host, {
      reviewed: ({ accuracy }) => context.match.noteReview(accuracy),
      close: () => context.controls.show(null),
    });
  }

  content(appearance: Appearance): PluginContent {
    const { match, controls } = this.#context;
    if (!this.#context.options().review) {
      // A panel that is open but not drawn would go on holding the keys.
      if (controls.panel === 'review') controls.show(null);
      return {};
    }
    if (!match.game.position.moves) return {};
    const label = appearance.translator.text('review');
    return {
      endButton: { part: 'review', label, action: () => void this.#open() },
      message: controls.panel === 'review' ? this.#panel(appearance) : undefined,
    };
  }

  sharedLine({ translator }: Appearance): string | undefined {
    const percent = this.#context.match.reviewedAccuracy;
    return percent === null ? undefined : translator.text('accuracyLine', { percent });
  }

  async #open(): Promise<void> {
    const { host, controls } = this.#context;
    if (!this.#hasStyles) this.#context.addStyles(panelStyles + styles);
    this.#hasStyles = true;
    controls.show('review');
    await host.updateComplete;
    find(host, 'game-2048-viewer')?.focus({ preventScroll: true });
  }

  #panel(appearance: Appearance): Message {
    const heading = appearance.translator.text('review');
    return {
      kind: 'review',
      coversCard: true,
      heading,
      lines: [],
      content: nestedViewer(toReplay(this.#context.match.game), heading, appearance, 'review'),
      choices: [],
    };
  }
}
