import { html, nothing, type TemplateResult } from 'lit';
import { board } from './board.js';
import { button } from './button.js';
import { dayLine } from './daily.js';
import { frame } from './frame.js';
import { header } from './header.js';
import { help } from './help.js';
import { icon, ICONS } from './icons.js';
import { messageBox } from './message.js';
import type { Buttons, Message, Model } from './model.js';
import { lesson, needsLesson, note } from './note.js';
import { confirm, result } from './result.js';

function headerButtons({ match, translator, sound, plugins, controls }: Model): Buttons {
  const { text } = translator;
  const { canRestart, isOutdated } = match;
  const isHelpOpen = controls.panel === 'help';
  return [
    (isOutdated || canRestart) && {
      part: [canRestart && 'new-game', isOutdated && 'today'].filter(Boolean).join(' '),
      label: text(isOutdated ? 'today' : 'newGame'),
      icon: isOutdated ? ICONS.today : ICONS.newGame,
      action: controls.askNewGame,
    },
    match.limits.undos > 0 && {
      part: 'undo',
      label: text('undo'),
      icon: ICONS.undo,
      action: controls.undo,
      disabled: !match.canUndo,
    },
    ...plugins.map((plugin) => plugin.button),
    {
      part: 'help',
      label: text('help'),
      icon: ICONS.help,
      action: () => controls.show(isHelpOpen ? null : 'help'),
      expanded: isHelpOpen,
    },
    {
      part: 'sound',
      label: text('sound'),
      icon: sound ? ICONS.soundOn : ICONS.soundOff,
      action: controls.toggleSound,
      pressed: sound,
    },
  ];
}

/** The arrow buttons appear while one has focus. With :has(), each move would restyle the board. */
function markFocusedTray({ currentTarget, relatedTarget, type }: FocusEvent): void {
  const tray = currentTarget as Element;
  const hasFocus = type === 'focusin' || tray.contains(relatedTarget as Node);
  tray.parentElement!.toggleAttribute('data-focused-tray', hasFocus);
}

/** Hidden arrow buttons keep their room, so that the board does not change its size. */
const arrows = ({ translator, controls }: Model, isGone: boolean): TemplateResult => html`
  <div
    class="tray arrows ${isGone ? 'gone' : ''}"
    @focusin=${markFocusedTray}
    @focusout=${markFocusedTray}
  >
    ${(['up', 'left', 'right', 'down'] as const).map(
      (direction) => html`
        <button
          part="button"
          aria-label=${translator.text(direction)}
          @click=${(): void => controls.move(direction)}
        >
          ${icon(ICONS[direction])}
        </button>
      `,
    )}
  </div>
`;

function showResultButton({ translator, controls }: Model): TemplateResult {
  const action = (): void => controls.show(null);
  return html`<div class="tray">
    ${button({ part: 'show-result', label: translator.text('showResult'), action })}
  </div>`;
}

/** The message that lies over the board, if any. */
export function messageOf(model: Model): Message | null {
  const { panel } = model.controls;
  if (panel === 'help') return help(model);
  if (panel === 'confirm') return confirm(model);
  const added = model.plugins.find(({ message }) => message)?.message;
  if (added) return added;
  return model.match.status === 'playing' || panel === 'board' ? null : result(model);
}

export function gameView(model: Model): TemplateResult {
  const message = messageOf(model);
  const { match, translator, plugins, controls } = model;
  const { position, rules } = match.game;
  const canMove = !message && match.status === 'playing';
  const isResultAside = !message && !canMove;
  const hasLesson = canMove && needsLesson(model);

  const content = html`
    ${header(model, {
      caption:
        dayLine(match, model.options.since, translator) ??
        plugins.find((one) => one.caption)?.caption,
      counters: [
        { part: 'score', value: position.score },
        { part: 'best', value: match.best },
      ],
      buttons: headerButtons(model),
    })}
    <div class="stage ${model.controls.arrowsShown || isResultAside ? 'with-tray' : ''}">
      ${board(position.cells, rules.columns, model, {
        tabIndex: message ? -1 : 0,
        describedBy: 'hint board-help',
        onTouch: controls.onBoardTouch,
      })}
      ${plugins.map(({ overBoard }) => overBoard)} ${message ? messageBox(message) : nothing}
      ${arrows(model, !canMove)} ${isResultAside ? showResultButton(model) : nothing}
    </div>
    ${hasLesson ? lesson(model) : note(model, canMove)}
    <div id="board-help" hidden .textContent=${canMove ? translator.text('boardHelp') : ''}></div>
    <p class="unseen" role="status"></p>
  `;
  const type = hasLesson ? 'lesson' : undefined;
  return frame(model, rules, content, { type, onClick: controls.onClick });
}
