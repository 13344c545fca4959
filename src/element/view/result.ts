// The result screen at a win or a loss, and the question before a game is given up.
import { html, nothing, type TemplateResult } from 'lit';
import { chip } from './chip.js';
import { coloursOfTile } from './colours.js';
import { nextGameLine, streakLine } from './daily.js';
import { ICONS } from './icons.js';
import { choice, line, linesOf, paragraph } from './message.js';
import type { Button, Message, Model } from './model.js';

/** Splits "You win! But no moves are left." into a heading and the rest. */
const EXCLAMATION = /^(.+?[!\uff01])\s*(.+)$/s;

/** The way to another game, if there is one: today's, or the same from its start. */
function anotherGame(model: Model, action: () => void): Button | false {
  if (model.match.isOutdated) return choice(model, 'today', 'today', action);
  return model.match.canRestart && choice(model, 'restart', 'newGame', action);
}

/** What the host has to say at a win or a loss: its slot, or else its attribute of the same name. */
function hostContent(name: 'win' | 'lose', { match, options, translator }: Model): unknown {
  const applies = name === 'win' ? match.game.position.wonAt > 0 : match.status === 'lost';
  const text = options[name];
  if (!applies) return nothing;
  return html`<slot name=${name} lang=${translator.pageTag}>${text && paragraph(text)}</slot>`;
}

/** Shows a text such as "Top tile: 512" with its value large, and the other words as a label. */
function figure(
  text: string,
  value: string,
  shown: unknown = html`<b .textContent=${value}></b>`,
): TemplateResult {
  const escaped = value.replace(/\W/g, '\\$&');
  const pattern = `^(.*?)([\\s:\\uff1a\\u2068]*)(?<!\\d)${escaped}(?!\\d)([\\s\\u2069]*)(.*)$`;
  const [found, before, colon, space, after] = new RegExp(pattern, 's').exec(text) ?? [];
  if (!found) return paragraph(text);
  const label = (words: string): unknown => html`<small dir="auto" .textContent=${words}></small>`;
  const unseen = (signs: string): unknown => html`<i class="unseen" .textContent=${signs}></i>`;
  return html`<p>${[label(before), unseen(colon), shown, unseen(space), label(after)]}</p>`;
}

function figures(model: Model): { texts: string[]; view: TemplateResult } {
  const { match, faces, translator } = model;
  const { score, moves, cells } = match.game.position;
  const top = Math.max(...cells);
  const texts = [
    line(model, match.isOver ? 'finalScore' : 'scoreSoFar'),
    translator.text('topTile', { tile: faces.name(top) }),
    translator.text('movesMade', { count: moves }),
  ];
  const record = match.hasBeatenBest && line(model, 'newBest');
  const view = html`<div class="results" id="figures">
    ${figure(texts[0], translator.number(score))}
    ${figure(texts[1], faces.name(top), chip(top, faces))}
    ${figure(texts[2], translator.number(moves))}
    ${record ? html`<div class="record">${paragraph(record)}</div>` : nothing}
  </div>`;
  return { texts: linesOf(...texts, record), view };
}

function banner(model: Model): Pick<Message, 'kind' | 'heading' | 'subheading' | 'bannerStyle'> {
  const { status, game } = model.match;
  const words = model.translator.text;
  if (!game.position.wonAt) {
    return { kind: 'lose', heading: words('lose'), subheading: line(model, 'whyLost') };
  }
  const { fill, text } = coloursOfTile(game.rules.goal);
  const bannerStyle = `--_fill:${fill};color:${text}`;
  if (status === 'won') {
    return {
      kind: 'win',
      heading: words('win'),
      subheading: line(model, 'whyWon'),
      bannerStyle,
    };
  }
  const both = words('winAndLose');
  const [, heading = both, subheading] = EXCLAMATION.exec(both) ?? [];
  return { kind: 'winAndLose', heading, subheading, bannerStyle };
}

/**
 * The host's text comes first, because it may be a prize. The first choice is the primary one: going
 * on with this game, or else starting another, or else what the first plugin offers, such as Share.
 */
export function result(model: Model): Message {
  const { match, plugins, controls, translator } = model;
  const canRevive = match.status === 'lost' && match.canUndo;
  const { texts, view } = figures(model);
  const days = linesOf(streakLine(match, translator), nextGameLine(match, translator));
  const showBoard = choice(model, 'show-board', 'showBoard', () => controls.show('board'));
  return {
    ...banner(model),
    lead: [hostContent('win', model), view],
    spoken: texts,
    lines: linesOf(
      ...plugins.map(({ endLine }) => endLine),
      days.length > 0 && days.join(' · '),
      canRevive && line(model, 'reviveRules'),
    ),
    content: [
      hostContent('lose', model),
      html`<slot name="offer"></slot>`,
      plugins.map(({ endContent }) => endContent),
    ],
    choices: [
      match.status === 'won' && choice(model, 'keep-playing', 'keepPlaying', controls.keepPlaying),
      canRevive && choice(model, 'revive', 'revive', controls.undo),
      anotherGame(model, controls.askNewGame),
      ...plugins.map(({ endButton }) => endButton),
    ],
    corner: { ...showBoard, icon: ICONS.eye },
  };
}

export function confirm(model: Model): Message {
  const { show, newGame } = model.controls;
  return {
    kind: 'confirm',
    heading: line(model, model.match.isOutdated ? 'confirmToday' : 'confirm'),
    lines: [],
    // A coupon goes with its game, so the player sees it once more.
    content: hostContent('win', model),
    choices: [choice(model, 'cancel', 'cancel', () => show(null)), anotherGame(model, newGame)],
  };
}
