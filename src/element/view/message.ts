import { html, nothing, type TemplateResult } from 'lit';
import { hasJustWon, type Game } from '../../engine/game.js';
import type { AllStrings } from '../language/en.js';
import type { Values } from '../language/translator.js';
import { button, buttons } from './button.js';
import { nextGameLine, streakLine } from './daily.js';
import { ICONS } from './icons.js';
import type { Appearance, Button, Message, Model } from './model.js';
import { tile } from './tile.js';

const choice = (
  { translator }: Model,
  part: string,
  key: keyof AllStrings,
  action: () => void,
): Button => ({
  part,
  label: translator.text(key),
  action,
});

/** The way to another game, if there is one: today's, or the same from its start. */
function anotherGame(model: Model, action: () => void): Button | false {
  if (model.match.isOutdated) return choice(model, 'today', 'today', action);
  return model.match.canRestart && choice(model, 'restart', 'newGame', action);
}

/** Any line of a message may name the goal and the score. */
export const gameValues = ({ rules, position }: Game, { faces }: Appearance): Values => ({
  goal: faces.name(rules.goal),
  score: position.score,
});

const line = (model: Model, key: keyof AllStrings): string =>
  model.translator.text(key, gameValues(model.match.game, model));

const linesOf = (...lines: (string | false | undefined)[]): string[] =>
  lines.filter((text) => typeof text === 'string');

/** What the host has to say at a win or a loss: its slot, or else its attribute of the same name. */
function hostContent(name: 'win' | 'lose', { options, translator }: Model): TemplateResult {
  const text = options[name];
  return html`<slot name=${name} lang=${translator.pageTag}
    >${text ? html`<p class="host-text" dir="auto" .textContent=${text}></p>` : nothing}</slot
  >`;
}

function ladder({ match, faces, translator }: Model): TemplateResult {
  const values: number[] = [];
  for (let value = 2; value <= match.game.rules.goal; value *= 2) values.push(value);
  return html`
    <p dir="auto" .textContent=${translator.text('ladderRules')}></p>
    <ol class="ladder" aria-label=${translator.text('ladder')}>
      ${values.map((value) => html`<li>${tile(value, faces)}</li>`)}
    </ol>
  `;
}

function help(model: Model): Message {
  const { options, faces, plugins, controls } = model;
  const arrows = choice(model, 'arrows', 'arrows', controls.toggleArrows);
  return {
    kind: 'help',
    heading: model.translator.text('help'),
    lead: faces.areCustom ? ladder(model) : nothing,
    lines: linesOf(
      line(model, 'rules'),
      options.undos > 0 && line(model, 'undoRules'),
      options.revives > 0 && line(model, 'reviveRules'),
      ...plugins.map(({ helpLine }) => helpLine),
    ),
    choices: [
      choice(model, 'close', 'close', () => controls.show(null)),
      { ...arrows, pressed: model.controls.arrowsShown },
    ],
  };
}

function confirm(model: Model): Message {
  const { show, newGame } = model.controls;
  const cancel = choice(model, 'cancel', 'cancel', () => show(null));
  const heading = line(model, model.match.isOutdated ? 'confirmToday' : 'confirm');
  return { kind: 'confirm', heading, lines: [], choices: [cancel, anotherGame(model, newGame)] };
}

/** The score, the moves and the top tile. */
function result(model: Model): string[] {
  const { match, translator, faces } = model;
  const { score, moves, cells } = match.game.position;
  const isBest = score > 0 && score >= match.best;
  const top = translator.text('topTile', { tile: faces.name(Math.max(...cells)) });
  return [
    linesOf(
      line(model, match.isOver ? 'finalScore' : 'scoreSoFar'),
      isBest && line(model, 'newBest'),
    ),
    [translator.text('movesMade', { count: moves }), top],
  ].map((parts) => parts.join(' · '));
}

function ending(model: Model): Message {
  const { match, plugins, controls } = model;
  const { text } = model.translator;
  const isLost = match.status === 'lost';
  const isWon = hasJustWon(match.game.position);
  const canRevive = isLost && match.canUndo;
  const lostKind = isWon ? 'winAndLose' : 'lose';
  const kind = isLost ? lostKind : 'win';
  return {
    kind,
    heading: text(kind),
    lines: linesOf(
      ...result(model),
      ...plugins.map(({ endLine }) => endLine),
      streakLine(match, model.translator),
      nextGameLine(match, model.translator),
      canRevive && line(model, 'reviveRules'),
    ),
    content: [
      isLost ? hostContent('lose', model) : nothing,
      html`<slot name="offer"></slot>`,
      plugins.map(({ endContent }) => endContent),
    ],
    choices: [
      !isLost && choice(model, 'keep-playing', 'keepPlaying', controls.keepPlaying),
      canRevive && choice(model, 'revive', 'revive', controls.undo),
      anotherGame(model, controls.askNewGame),
      ...plugins.map(({ endButton }) => endButton),
    ],
  };
}

/** The message that lies over the board, if any. */
export function messageOf(model: Model): Message | null {
  if (model.controls.panel === 'help') return help(model);
  if (model.controls.panel === 'confirm') return confirm(model);
  const added = model.plugins.find(({ message }) => message)?.message;
  if (added) return added;
  return model.match.status === 'playing' || model.controls.panel === 'board'
    ? null
    : ending(model);
}

export function messageBox(message: Message, model: Model): TemplateResult {
  const { kind, heading, lead, lines, content, choices } = message;
  const showBoard = choice(model, 'show-board', 'showBoard', () => model.controls.show('board'));
  const isEnding = !model.controls.panel;
  const showsWinSlot = (isEnding || kind === 'confirm') && model.match.game.position.wonAt > 0;
  return html`
    <div
      class="message ${message.coversCard ? 'whole' : ''}"
      part="message"
      role="dialog"
      tabindex="0"
      data-kind=${kind}
      aria-labelledby="heading"
      aria-describedby="lines"
    >
      <p class="heading" id="heading" dir="auto" .textContent=${heading}></p>
      ${lead}
      <div class="lines" id="lines">
        ${lines.map((text) => html`<p dir="auto" .textContent=${text}></p>`)}
      </div>
      ${showsWinSlot ? hostContent('win', model) : nothing} ${content}
      <div class="choices">${buttons(choices)}</div>
      ${isEnding ? button({ ...showBoard, icon: ICONS.eye }) : nothing}
    </div>
  `;
}
