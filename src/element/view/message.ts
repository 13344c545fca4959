import { html, nothing, type TemplateResult } from 'lit';
import { hasJustWon, type Game } from '../../engine/game.js';
import type { AllStrings } from '../language/en.js';
import type { Values } from '../language/speech.js';
import { button, buttons } from './button.js';
import { ICONS } from './icons.js';
import type { Button, Look, Model } from './model.js';
import { only } from './only.js';
import { tile } from './tile.js';

export interface Message {
  /** Also the key of its heading. */
  kind: 'help' | 'confirm' | 'win' | 'lose' | 'winAndLose';
  lines: string[];
  content?: unknown;
  choices: Button[];
}

/** The end message shows a streak from this many days on. */
const STREAK_WORTH_SHOWING = 2;

const choice = (
  { speech }: Model,
  part: string,
  key: keyof AllStrings,
  action: () => void,
): Button => ({
  part,
  label: speech.text(key),
  action,
});

/** The way to another game, if there is one: today's, or the same from its start. */
function anotherGame(model: Model, action: () => void): Button[] {
  const { isOutdated, canRestart } = model.match;
  if (isOutdated) return [choice(model, 'today', 'today', action)];
  return only(canRestart, choice(model, 'restart', 'newGame', action));
}

/** Any line of a message may name the goal and the score. */
export const gameValues = ({ rules, position }: Game, { faces }: Look): Values => ({
  goal: faces.name(rules.goal),
  score: position.score,
});

const line = (model: Model, key: keyof AllStrings): string =>
  model.speech.text(key, gameValues(model.match.game, model));

function ladder({ match, faces, speech }: Model): TemplateResult {
  const values: number[] = [];
  for (let value = 2; value <= match.game.rules.goal; value *= 2) values.push(value);
  return html`
    <ol class="ladder" aria-label=${speech.text('ladder')}>
      ${values.map((value) => html`<li>${tile(value, faces)}</li>`)}
    </ol>
  `;
}

function help(model: Model): Message {
  const { options, faces, additions, actions } = model;
  const arrows = choice(model, 'arrows', 'arrows', actions.toggleArrows);
  return {
    kind: 'help',
    lines: [
      line(model, 'rules'),
      ...only(options.undos, line(model, 'undoRules')),
      ...only(options.revives, line(model, 'reviveRules')),
      ...additions.flatMap(({ helpLines }) => helpLines ?? []),
    ],
    content: faces.areCustom ? ladder(model) : nothing,
    choices: [
      choice(model, 'close', 'close', () => actions.show(null)),
      { ...arrows, pressed: model.arrowsShown },
    ],
  };
}

function confirm(model: Model): Message {
  const { show, newGame } = model.actions;
  const cancel = choice(model, 'cancel', 'cancel', () => show(null));
  return { kind: 'confirm', lines: [], choices: [cancel, ...anotherGame(model, newGame)] };
}

function ending(model: Model): Message {
  const { match, additions, actions } = model;
  const { text } = model.speech;
  const isLost = match.status === 'lost';
  const isWon = hasJustWon(match.game.position);
  const canRevive = isLost && match.canUndo;
  const streak = match.isDaily ? match.streak : 0;
  const lostKind = isWon ? 'winAndLose' : 'lose';
  return {
    kind: isLost ? lostKind : 'win',
    lines: [
      line(model, 'finalScore'),
      ...additions.flatMap(({ endLines }) => endLines ?? []),
      ...only(streak >= STREAK_WORTH_SHOWING, text('streak', { count: streak })),
      ...only(canRevive, line(model, 'reviveRules')),
    ],
    content: [
      isWon ? html`<slot name="win"></slot>` : nothing,
      isLost ? html`<slot name="lose"></slot>` : nothing,
      additions.map(({ endContent }) => endContent),
    ],
    choices: [
      ...only(!isLost, choice(model, 'keep-playing', 'keepPlaying', actions.keepPlaying)),
      ...only(canRevive, choice(model, 'revive', 'revive', actions.undo)),
      ...anotherGame(model, actions.askNewGame),
      ...additions.flatMap(({ endButtons }) => endButtons ?? []),
    ],
  };
}

/** The message that lies over the board, if any. */
export function messageOf(model: Model): Message | null {
  if (model.panel === 'help') return help(model);
  if (model.panel === 'confirm') return confirm(model);
  return model.match.status === 'playing' || model.panel === 'board' ? null : ending(model);
}

export function messageBox(message: Message, model: Model): TemplateResult {
  const { kind, lines, content, choices } = message;
  const showBoard = choice(model, 'show-board', 'showBoard', () => model.actions.show('board'));
  const isEnding = kind !== 'help' && kind !== 'confirm';
  return html`
    <div
      class="message"
      part="message"
      role="dialog"
      tabindex="0"
      data-kind=${kind}
      aria-labelledby="heading"
      aria-describedby="lines"
    >
      <p class="heading" id="heading" dir="auto" .textContent=${model.speech.text(kind)}></p>
      <div class="lines" id="lines">
        ${lines.map((text) => html`<p dir="auto" .textContent=${text}></p>`)}
      </div>
      ${content}
      <div class="choices">${buttons(choices)}</div>
      ${isEnding ? button({ ...showBoard, icon: ICONS.eye }) : nothing}
    </div>
  `;
}
