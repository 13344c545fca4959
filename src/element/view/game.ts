import { html, nothing, type TemplateResult } from 'lit';
import { keepBoardTouch } from '../input/touch.js';
import { board } from './board.js';
import { button } from './button.js';
import { frame } from './frame.js';
import { header } from './header.js';
import { icon, ICONS } from './icons.js';
import { messageBox, type Message } from './message.js';
import { only } from './only.js';
import type { Button, Model } from './model.js';

function headerButtons({ match, speech, sound, panel, additions, actions }: Model): Button[] {
  const { text } = speech;
  const { isOutdated, canRestart } = match;
  const isHelpOpen = panel === 'help';
  return [
    ...only(isOutdated || canRestart, {
      part: [...only(canRestart, 'new-game'), ...only(isOutdated, 'today')].join(' '),
      label: text(isOutdated ? 'today' : 'newGame'),
      icon: isOutdated ? ICONS.today : ICONS.newGame,
      action: actions.askNewGame,
    }),
    {
      part: 'undo',
      label: text('undo'),
      icon: ICONS.undo,
      action: actions.undo,
      disabled: !match.canUndo,
    },
    ...additions.flatMap(({ buttons }) => buttons ?? []),
    {
      part: 'help',
      label: text('help'),
      icon: ICONS.help,
      action: () => actions.show(isHelpOpen ? null : 'help'),
      expanded: isHelpOpen,
    },
    {
      part: 'sound',
      label: text('sound'),
      icon: sound ? ICONS.soundOn : ICONS.soundOff,
      action: actions.toggleSound,
      pressed: sound,
    },
  ];
}

/** They keep their room while they are gone, so that the board stays as it is. */
const arrows = ({ speech, actions }: Model, isGone: boolean): TemplateResult => html`
  <div class="tray arrows ${isGone ? 'gone' : ''}">
    ${(['up', 'left', 'right', 'down'] as const).map(
      (direction) => html`
        <button
          part="button"
          aria-label=${speech.text(direction)}
          @click=${(): void => actions.move(direction)}
        >
          ${icon(ICONS[direction])}
        </button>
      `,
    )}
  </div>
`;

function wayBack({ speech, actions }: Model): TemplateResult {
  const action = (): void => actions.show(null);
  return html`<div class="tray">
    ${button({ part: 'show-result', label: speech.text('showResult'), action })}
  </div>`;
}

/** What is more pressing for the line under the board than how to start. */
function noticeOf({ match, speech, additions }: Model): string | undefined {
  const added = additions.find(({ note }) => note)?.note;
  if (added) return added;
  if (match.saveFailed) return speech.text('notSaved');
  return match.isOutdated ? speech.text('newDay') : undefined;
}

export function gameView(
  model: Model,
  message: Message | null,
  announcement: string,
): TemplateResult {
  const { match, speech, additions, actions } = model;
  const { position, rules, seed } = match.game;
  const canMove = !message && match.status === 'playing';
  const isResultAside = !message && !canMove;
  const notice = noticeOf(model);
  const howToStart = canMove && !model.arrowsShown ? speech.text('hint') : '';

  const content = html`
    ${header(model, {
      caption: match.isDaily ? speech.date(seed) : additions.find((one) => one.caption)?.caption,
      counters: [
        { part: 'score', value: position.score },
        { part: 'best', value: match.best },
      ],
      controls: headerButtons(model),
    })}
    <div class="stage ${model.arrowsShown || isResultAside ? 'with-tray' : ''}">
      ${board(position.cells, rules.columns, model, {
        tabIndex: message ? -1 : 0,
        describedBy: 'hint board-help',
        onPress: actions.pressBoard,
        onTouch: keepBoardTouch,
      })}
      ${additions.map(({ overBoard }) => overBoard)}
      ${message ? messageBox(message, model) : nothing} ${arrows(model, !canMove)}
      ${isResultAside ? wayBack(model) : nothing}
    </div>
    <p class="note fitting ${notice ? '' : 'hint'}" id="hint" part="note">
      <span class="fit" dir="auto" .textContent=${notice ?? howToStart}></span>
    </p>
    <div id="board-help" hidden .textContent=${canMove ? speech.text('boardHelp') : ''}></div>
    <p class="unseen" role="status" .textContent=${announcement}></p>
  `;
  const onClick = { handleEvent: actions.click as EventListener, capture: true };
  return frame(model, rules, content, { onClick });
}
