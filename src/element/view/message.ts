import { html, nothing, type TemplateResult } from 'lit';
import type { Strings } from '../strings.js';
import type { Model } from './model.js';

type Choice = [label: keyof Strings, action: () => void, pressed?: boolean];

export interface Message {
  /** Also the key of its heading. */
  kind: 'help' | 'confirm' | 'win' | 'lose' | 'winAndLose';
  lines: (keyof Strings)[];
  choices: Choice[];
}

const only = <Item>(condition: unknown, item: Item): Item[] => (condition ? [item] : []);

/** The message that lies over the board, if any. */
export function messageOf(model: Model): Message | null {
  const { game, status, panel, options, canUndo, actions } = model;
  const newGame: Choice = ['newGame', actions.newGame];
  if (panel === 'help') {
    return {
      kind: panel,
      lines: [
        'rules',
        ...only(options.undos, 'undoRules' as const),
        ...only(options.revives, 'reviveRules' as const),
      ],
      choices: [
        ['close', actions.closePanel],
        ['arrows', actions.toggleArrows, model.arrowsShown],
      ],
    };
  }
  if (panel === 'confirm') {
    return { kind: panel, lines: [], choices: [['cancel', actions.closePanel], newGame] };
  }
  if (status === 'won') {
    return {
      kind: 'win',
      lines: ['finalScore'],
      choices: [['keepPlaying', actions.keepPlaying], newGame],
    };
  }
  if (status === 'lost') {
    const { wonAt, moves } = game.position;
    return {
      kind: wonAt && wonAt === moves ? 'winAndLose' : 'lose',
      lines: ['finalScore', ...only(canUndo, 'reviveRules' as const)],
      choices: [...only<Choice>(canUndo, ['revive', actions.undo]), newGame],
    };
  }
  return null;
}

export function linesOf({ lines }: Message, { game, text }: Model): string[] {
  return lines.map((line) => text(line, { goal: game.rules.goal, score: game.position.score }));
}

export function messageBox(message: Message, model: Model): TemplateResult {
  const { text } = model;
  return html`
    <div
      class="message"
      part="message"
      role="dialog"
      tabindex="0"
      dir="auto"
      data-kind=${message.kind}
      aria-labelledby="heading"
      aria-describedby="lines"
    >
      <p class="heading" id="heading" .textContent=${text(message.kind)}></p>
      <div class="lines" id="lines">
        ${linesOf(message, model).map((line) => html`<p .textContent=${line}></p>`)}
      </div>
      <div class="choices">
        ${message.choices.map(
          ([label, action, pressed]) => html`
            <button
              part="button"
              aria-pressed=${pressed ?? nothing}
              .textContent=${text(label)}
              @click=${action}
            ></button>
          `,
        )}
      </div>
    </div>
  `;
}
