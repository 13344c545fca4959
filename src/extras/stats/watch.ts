import { find } from '../../element/dom/find.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import { toReplay } from '../../engine/replay.js';
import panelStyles from '../panel.css';
import { closePanel } from '../panel.js';
import { nestedViewer } from '../viewer/nested.js';
import styles from './watch.css';

/** The Watch button in the end messages: plays the game back in place. */
export class Watch implements Plugin {
  static readonly order = 50;

  readonly #context: PluginContext;

  constructor(context: PluginContext) {
    this.#context = context;
  }

  content(appearance: Appearance): PluginContent {
    const { match, controls } = this.#context;
    const { stats, review } = this.#context.options();
    // A review plays the game back too, so its button takes this one's place.
    const hasReview = review && this.#context.plugins().has('review');
    if (!stats || hasReview || !match.game.position.moves) {
      closePanel(controls, 'watch');
      return {};
    }
    const label = appearance.translator.text('watch');
    return {
      endButton: { part: 'watch', label, action: () => void this.#open() },
      message: controls.panel === 'watch' ? this.#panel(appearance) : undefined,
    };
  }

  async #open(): Promise<void> {
    const { host, controls } = this.#context;
    for (const css of [panelStyles, styles]) this.#context.addStyles(css);
    controls.show('watch');
    await host.updateComplete;
    find(host, 'game-2048-viewer')?.focus({ preventScroll: true });
  }

  #panel(appearance: Appearance): Message {
    const { match, controls } = this.#context;
    const { text } = appearance.translator;
    return {
      kind: 'watch',
      coversCard: true,
      heading: text('watch'),
      lines: [],
      content: nestedViewer(toReplay(match.game), appearance.title, appearance),
      choices: [{ part: 'close', label: text('close'), action: () => controls.show(null) }],
    };
  }
}
