import { html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS } from './icons.js';
import type { Model } from './model.js';

const counter = (part: string, label: string, value: number): TemplateResult => html`
  <p class="counter" part=${part}>
    <span .textContent=${label}></span>
    <b translate="no" .textContent=${value}></b>
  </p>
`;

interface ButtonState {
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
}

// aria-disabled, because a button that became disabled would drop the keyboard's focus.
const button = (
  part: string,
  path: string,
  label: string,
  action: () => void,
  state: ButtonState = {},
): TemplateResult => html`
  <button
    part="button ${part}"
    title=${label}
    aria-label=${label}
    aria-disabled=${state.disabled ?? nothing}
    aria-expanded=${state.expanded ?? nothing}
    aria-pressed=${state.pressed ?? nothing}
    @click=${action}
  >
    ${icon(path)}<span .textContent=${label}></span>
  </button>
`;

export function header({
  game,
  best,
  canUndo,
  sound,
  panel,
  text,
  actions,
}: Model): TemplateResult {
  const speaker = sound ? ICONS.soundOn : ICONS.soundOff;
  return html`
    <div class="header" part="header">
      <div>
        <p
          class="title ${text('title').length > 5 ? 'long' : ''}"
          id="title"
          .textContent=${text('title')}
        ></p>
        ${counter('score', text('score'), game.position.score)}
        ${counter('best', text('best'), best)}
      </div>
      <div>
        ${button('new-game', ICONS.newGame, text('newGame'), actions.askNewGame)}
        ${button('undo', ICONS.undo, text('undo'), actions.undo, { disabled: !canUndo })}
        ${button('help', ICONS.help, text('help'), actions.toggleHelp, { expanded: panel === 'help' })}
        ${button('sound', speaker, text('sound'), actions.toggleSound, { pressed: sound })}
      </div>
    </div>
  `;
}
