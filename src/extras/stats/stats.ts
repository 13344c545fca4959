import type { Game2048Statistics, Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import { backupLink } from '../backup/backups.js';
import panelStyles from '../panel.css';
import { closeButton, closePanel } from '../panel.js';
import { bars, figures } from './chart.js';
import { statisticsOf } from './statistics.js';
import styles from './stats.css';

const BARS_ICON = 'M3 14V8M8 14V2M13 14V6';

/** The `statistics` property and the panel that shows it. */
export class Stats implements Plugin {
  static readonly order = 40;

  readonly #context: PluginContext;

  constructor(context: PluginContext) {
    this.#context = context;
  }

  content(appearance: Appearance): PluginContent {
    const { match, controls } = this.#context;
    if (!this.#context.options().stats) {
      closePanel(controls, 'stats');
      return {};
    }
    const { text } = appearance.translator;
    const { moves } = match.game.position;
    const isOpen = controls.panel === 'stats';
    const opener = { part: 'stats', label: text('stats'), action: this.#toggle };
    return {
      button: { ...opener, icon: BARS_ICON, expanded: isOpen },
      endButton: opener,
      count: moves ? text('movesMade', { count: moves }) : undefined,
      message: isOpen ? this.#panel(appearance) : undefined,
    };
  }

  statistics(): Game2048Statistics | null {
    return this.#context.options().stats ? statisticsOf(this.#context.match) : null;
  }

  readonly #toggle = (): void => {
    const { controls } = this.#context;
    for (const css of [panelStyles, styles]) this.#context.addStyles(css);
    controls.show(controls.panel === 'stats' ? null : 'stats');
  };

  #panel(appearance: Appearance): Message {
    const { game, date } = this.#context.match;
    const statistics = this.statistics()!;
    const { translator } = appearance;
    const marked = game.position.moves ? Math.max(...game.position.cells) : 0;
    return {
      kind: 'stats',
      coversCard: true,
      heading: translator.text('stats'),
      corner: closeButton(translator, this.#toggle),
      lead: [figures(statistics, !!date, appearance), bars(statistics, marked, appearance)],
      lines: [],
      content: backupLink(this.#context, translator),
      choices: [],
    };
  }
}
