import { nothing } from 'lit';
import { whileConnected } from '../../element/dom/connection.js';
import type { Action } from '../../element/match/action.js';
import type { LoadResult } from '../../element/match/match.js';
import type { Game2048Statistics, Plugin, PluginContext } from '../../element/plugin-registry.js';
import { button } from '../../element/view/button.js';
import type { Appearance, Message, PluginContent } from '../../element/view/model.js';
import type { Game } from '../../engine/game.js';
import panelStyles from '../panel.css';
import { BackupForm } from './backup-form.js';
import { checkBackup, makeBackup, mergeBackup } from './backup.js';
import { bars, figures } from './chart.js';
import { countGame, resultOf } from './counting.js';
import { savedStatistics, statisticsOf } from './saved-statistics.js';
import styles from './stats.css';

const BARS_ICON = 'M3 14V8M8 14V2M13 14V6';
const CROSS_ICON = 'M3 3l10 10M13 3 3 13';

/** The statistics with their panel, and the backup, which needs no `stats`. */
export class Stats implements Plugin {
  static readonly order = 40;

  readonly #context: PluginContext;
  readonly #form: BackupForm;

  constructor(context: PluginContext) {
    this.#context = context;
    this.#form = new BackupForm(context);
    context.addStyles(panelStyles);
    context.addStyles(styles);
    whileConnected(context.host, (disposables) => {
      disposables.listen(window, ['storage', 'pageshow', 'focus'], () => this.#sync());
    });
  }

  content(appearance: Appearance): PluginContent {
    const { match, controls } = this.#context;
    if (!this.#context.options().stats) return {};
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

  played(action: Action, before: Game): void {
    if (this.#context.options().stats) countGame(this.#context.match.current, action, before);
  }

  statistics(): Game2048Statistics | null {
    const { environment, saved } = this.#context.match.current;
    return this.#context.options().stats ? statisticsOf(environment, saved) : null;
  }

  backup(): string {
    return makeBackup(this.#context.match.current);
  }

  load(text: unknown): LoadResult | undefined {
    const { match } = this.#context;
    const checked = checkBackup(match.current, text) ?? undefined;
    return checked?.ok ? mergeBackup(match, checked) : checked;
  }

  readonly #toggle = (): void => {
    const { controls } = this.#context;
    this.#form.reset();
    this.#sync();
    controls.show(controls.panel === 'stats' ? null : 'stats');
  };

  #sync(): void {
    const { environment, saved, isOpen } = this.#context.match.current;
    if (isOpen) savedStatistics(environment, saved.id).read();
  }

  #panel(appearance: Appearance): Message {
    const { game, date } = this.#context.match;
    const statistics = this.statistics()!;
    const { text } = appearance.translator;
    const marked = game.position.moves ? resultOf(game).top : 0;
    return {
      kind: 'stats',
      coversCard: true,
      heading: text('stats'),
      lead: [
        button({ part: 'close', label: text('close'), icon: CROSS_ICON, action: this.#toggle }),
        this.#form.isAsking
          ? nothing
          : [figures(statistics, !!date, appearance), bars(statistics, marked, appearance)],
      ],
      lines: [],
      ...this.#form.view(appearance.translator),
    };
  }
}
