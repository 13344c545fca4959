import { html, type TemplateResult } from 'lit';
import type { AllStrings } from '../../element/language/en.js';
import type { Translator } from '../../element/language/translator.js';
import type { LoadResult } from '../../element/match/match.js';
import type { Plugin, PluginContext } from '../../element/plugin-registry.js';
import type { Save } from '../../element/saves/record.js';
import { button } from '../../element/view/button.js';
import type { Appearance, Button, Message, PluginContent } from '../../element/view/model.js';
import type { Refusal } from '../../engine/replay.js';
import panelStyles from '../panel.css';
import { closeButton } from '../panel.js';
import { copy } from '../text-field/clipboard.js';
import fieldStyles from '../text-field/text-field.css';
import { selectText, textField, textFieldOf } from '../text-field/text-field.js';
import styles from './backup.css';
import { checkBackup, makeBackup, mergeBackup, questionOf } from './merge.js';
import type { Conflict, MergeReport } from './merge.js';

type Key = keyof AllStrings;

type Step =
  | { name: 'start'; said: Key[]; count?: number }
  | { name: 'paste'; said: Key[] }
  | { name: 'copy-by-hand'; backup: string }
  | { name: 'confirm'; backup: string; conflict: Conflict };

const START: Step = { name: 'start', said: ['backupHelp'] };

const CAUSES: Record<string, Key | undefined> = {
  'wrong-rules': 'otherBackup',
  'wrong-seed': 'foreignBackup',
  'too-long': 'longBackup',
  'unknown-version': 'newerBackup',
};

function linesOf({ gamesAdded, tookGame, leftGame, isStored }: MergeReport): Key[] {
  const lines: (Key | false)[] = [
    isStored ? 'backupLoaded' : 'backupUnsaved',
    gamesAdded > 0 ? 'gamesAdded' : 'noGamesAdded',
    tookGame && 'gameTaken',
    leftGame && 'gameLeft',
  ];
  return lines.filter((key) => key !== false);
}

function comparison({ own, theirs }: Conflict, { text }: Translator): TemplateResult {
  const side = (key: Key, { game: { position } }: Save): TemplateResult => html`
    <p>
      <b .textContent=${text(key)}></b>
      <span .textContent=${text('scoreSoFar', { score: position.score })}></span>
      <span .textContent=${text('movesMade', { count: position.moves })}></span>
    </p>
  `;
  return html`<div class="comparison">${side('thisGame', own)}${side('backup', theirs)}</div>`;
}

/** The small link with which the statistics and the calendar lead to the backup's panel. */
export function backupLink(context: PluginContext, { text }: Translator): TemplateResult {
  const action = (): void => (context.plugins().get('backup') as Backups).open();
  return html`<div class="link">${button({ part: 'backup', label: text('backup'), action })}</div>`;
}

/** The `backup` property, backups in `load`, and the panel in which a player copies or pastes one. */
export class Backups implements Plugin {
  static readonly order = 45;

  readonly #context: PluginContext;
  #step = START;
  /** The panel to go back to. */
  #opener: string | null = null;

  constructor(context: PluginContext) {
    this.#context = context;
  }

  content(appearance: Appearance): PluginContent {
    return this.#context.controls.panel === 'backup' ? { message: this.#panel(appearance) } : {};
  }

  backup(): string {
    return makeBackup(this.#context);
  }

  load(text: unknown): LoadResult | undefined {
    const result = mergeBackup(this.#context, text);
    return result?.ok ? { ok: true } : (result ?? undefined);
  }

  open(): void {
    const { controls } = this.#context;
    for (const css of [panelStyles, fieldStyles, styles]) this.#context.addStyles(css);
    this.#opener = controls.panel;
    this.#step = START;
    controls.show('backup');
  }

  #panel({ translator }: Appearance): Message {
    const back = (): void => this.#context.controls.show(this.#opener);
    return {
      kind: 'backup',
      coversCard: true,
      heading: translator.text('backup'),
      corner: closeButton(translator, back),
      ...this.#stepView(translator),
    };
  }

  #stepView(translator: Translator): Pick<Message, 'lead' | 'lines' | 'content' | 'choices'> {
    const step = this.#step;
    const { text } = translator;
    const choice = (part: string, key: Key, action: () => unknown): Button => ({
      part,
      label: text(key),
      action,
    });
    const cancel = choice('cancel', 'cancel', () => this.#go(START));

    switch (step.name) {
      case 'start':
        return {
          lines: step.said.map((key) => text(key, { count: step.count ?? 0 })),
          choices: [
            choice('copy-backup', 'copyBackup', () => this.#copy()),
            choice('paste-backup', 'pasteBackup', () => this.#go({ name: 'paste', said: [] })),
          ],
        };
      case 'copy-by-hand':
        return { lines: [], content: textField(text('copyByHand'), step.backup), choices: [] };
      case 'paste':
        return {
          lead: textField(text('pasteBackup')),
          lines: step.said.map((key) => text(key)),
          choices: [choice('load-backup', 'loadBackup', () => this.#check()), cancel],
        };
      case 'confirm':
        return {
          lines: [text('confirmBackup')],
          content: comparison(step.conflict, translator),
          choices: [
            choice('keep-game', 'keepGame', () => this.#merge(step.backup, 'keep')),
            choice('load-backup', 'replaceGame', () => this.#replace(step.backup, step.conflict)),
            cancel,
          ],
        };
    }
  }

  #go(step: Step): void {
    this.#step = step;
    const said = 'said' in step ? step.said[0] : undefined;
    this.#context.announce(step.name === 'confirm' ? 'confirmBackup' : said);
    void selectText(this.#context.host);
  }

  async #copy(): Promise<void> {
    const backup = this.backup();
    const isCopied = await copy(backup, this.#context.host.ownerDocument);
    if (isCopied) this.#go({ name: 'start', said: ['backupCopied'] });
    else this.#go({ name: 'copy-by-hand', backup });
  }

  #check(text = textFieldOf(this.#context.host)!.value): void {
    const backup = checkBackup(this.#context, text);
    if (!backup || 'reason' in backup) return this.#refuse(backup);
    const conflict = questionOf(this.#context, backup);
    if (conflict) this.#go({ name: 'confirm', backup: text, conflict });
    else this.#merge(text, 'keep');
  }

  /** Another tab may have played on since the question was asked. It is then asked again. */
  #replace(text: string, { own }: Conflict): void {
    const { match, controls } = this.#context;
    match.sync();
    controls.show('backup');
    if (match.ownSaves()[0]?.game === own.game) this.#merge(text, 'replace');
    else this.#check(text);
  }

  #merge(text: string, answer: 'keep' | 'replace'): void {
    const report = mergeBackup(this.#context, text, answer);
    // A panel closes when the game changes, so this one is opened again.
    this.#context.controls.show('backup');
    if (report?.ok) this.#go({ name: 'start', said: linesOf(report), count: report.gamesAdded });
    else this.#refuse(report);
  }

  #refuse(refusal: Refusal<string> | null): void {
    this.#go({ name: 'paste', said: [CAUSES[refusal?.reason ?? ''] ?? 'badBackup'] });
  }
}
