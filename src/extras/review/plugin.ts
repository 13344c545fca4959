import { find } from '../../element/dom/find.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import { sheetOf } from '../../element/view/layout.js';
import { toReplay } from '../../engine/replay.js';
import panelStyles from '../panel.css';
import { closePanel } from '../panel.js';
import { nextTask } from '../slices.js';
import { nestedViewer } from '../viewer/nested.js';
import { embeddings } from './embedding.js';
import styles from './plugin.css';
import screenStyles from './review.css';

const nextPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(resolve)).then(nextTask);

/** The Review button in the end messages. Its panel is a viewer, which does all the work. */
export class ReviewPlugin implements Plugin {
  static readonly order = 60;

  readonly #context: PluginContext;
  /** While the panel opens, it first has no viewer, and then a hidden one with an empty replay. */
  #replay?: string;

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
      closePanel(controls, 'review');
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

  /** Opens in several tasks, because on a slow phone all of it at once would stall the page. */
  async #open(): Promise<void> {
    const { host, match, controls } = this.#context;
    this.#context.addStyles(panelStyles + styles);
    this.#replay = undefined;
    controls.show('review');
    await nextPaint();
    sheetOf(host.ownerDocument, screenStyles);
    for (const replay of ['', toReplay(match.game)]) {
      await nextTask();
      this.#replay = replay;
      host.requestUpdate();
    }
    await nextPaint();
    // The player may have gone elsewhere in the page meanwhile.
    if (find(host, '.message:focus'))
      find(host, 'game-2048-viewer')?.focus({ preventScroll: true });
  }

  #panel(appearance: Appearance): Message {
    const { text } = appearance.translator;
    const heading = text('review');
    return {
      kind: 'review',
      coversCard: true,
      heading,
      lines: [text('reviewing')],
      content:
        this.#replay === undefined
          ? undefined
          : nestedViewer(this.#replay, heading, appearance, 'review'),
      choices: [],
    };
  }
}
