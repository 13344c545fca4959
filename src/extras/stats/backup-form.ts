import { html } from 'lit';
import type { AllStrings } from '../../element/language/en.js';
import type { PluginContext } from '../../element/plugin-registry.js';
import type { Translator } from '../../element/language/translator.js';
import type { Button, Message } from '../../element/view/model.js';
import { copy } from '../text-field/clipboard.js';
import { selectText, textField, textFieldOf } from '../text-field/text-field.js';
import { checkBackup, makeBackup, mergeBackup, replacesGameInProgress } from './backup.js';
import type { CheckedBackup } from './backup.js';

type Step =
  | { name: 'start' | 'paste'; said?: keyof AllStrings }
  | { name: 'copy-by-hand'; backup: string }
  | { name: 'confirm'; checked: CheckedBackup };

const CAUSES: Record<string, keyof AllStrings | undefined> = {
  'wrong-rules': 'otherBackup',
  'too-long': 'longBackup',
  'unknown-version': 'newerBackup',
};

/** The part of the statistics' panel in which a player copies a backup, or pastes one. */
export class BackupForm {
  readonly #context: PluginContext;
  #step: Step = { name: 'start' };

  constructor(context: PluginContext) {
    this.#context = context;
  }

  /** While it asks for something, it needs the whole panel. */
  get isAsking(): boolean {
    return this.#step.name !== 'start';
  }

  reset(): void {
    this.#step = { name: 'start' };
  }

  view({ text }: Translator): Pick<Message, 'content' | 'choices'> {
    const step = this.#step;
    const button = (part: string, key: keyof AllStrings, action: () => unknown): Button => ({
      part,
      label: text(key),
      action,
    });
    const line = (key?: keyof AllStrings): unknown =>
      key && html`<p class="copied" dir="auto" .textContent=${text(key)}></p>`;
    const back = (): void => this.#go({ name: 'start' });
    const cancel = button('cancel', 'cancel', back);

    switch (step.name) {
      case 'start':
        return {
          content: line(step.said),
          choices: [
            button('copy-backup', 'copyBackup', () => this.#copy()),
            button('paste-backup', 'pasteBackup', () => this.#go({ name: 'paste' })),
          ],
        };
      case 'copy-by-hand':
        return {
          content: textField(text('copyByHand'), step.backup),
          choices: [button('close', 'close', back)],
        };
      case 'paste':
        return {
          content: [textField(text('pasteBackup')), line(step.said)],
          choices: [button('load-backup', 'loadBackup', () => this.#check()), cancel],
        };
      case 'confirm':
        return {
          content: line('confirmBackup'),
          choices: [
            button('keep-game', 'keepGame', () => this.#merge({ ...step.checked, game: null })),
            button('load-backup', 'replaceGame', () => this.#merge(step.checked)),
            cancel,
          ],
        };
    }
  }

  #go(step: Step): void {
    this.#step = step;
    const said = 'said' in step ? step.said : undefined;
    this.#context.announce(step.name === 'confirm' ? 'confirmBackup' : said);
    void selectText(this.#context.host);
  }

  async #copy(): Promise<void> {
    const { host, match } = this.#context;
    const backup = makeBackup(match.current);
    const isCopied = await copy(backup, host.ownerDocument);
    this.#go(isCopied ? { name: 'start', said: 'backupCopied' } : { name: 'copy-by-hand', backup });
  }

  #check(): void {
    const { host, match } = this.#context;
    const checked = checkBackup(match.current, textFieldOf(host)!.value);
    if (!checked?.ok)
      this.#go({ name: 'paste', said: CAUSES[checked?.reason ?? ''] ?? 'badBackup' });
    else if (replacesGameInProgress(match.current, checked)) this.#go({ name: 'confirm', checked });
    else this.#merge(checked);
  }

  #merge(checked: CheckedBackup): void {
    const { ok } = mergeBackup(this.#context.match, checked);
    // Another game has closed the panel.
    this.#context.controls.show('stats');
    this.#go({ name: 'start', said: ok ? 'backupLoaded' : 'otherBackup' });
  }
}
