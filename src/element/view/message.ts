// The box that lies over the board, and the pieces that its different contents share.
import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import type { AllStrings } from '../language/en.js';
import type { Values } from '../language/translator.js';
import { button, buttons } from './button.js';
import type { Appearance, Button, Message, Model } from './model.js';

/** Any line of a message may name the goal and the score. */
export const gameValues = ({ rules, position }: Game, { faces }: Appearance): Values => ({
  goal: faces.name(rules.goal),
  score: position.score,
});

export const line = (model: Model, key: keyof AllStrings): string =>
  model.translator.text(key, gameValues(model.match.game, model));

export const linesOf = (...lines: (string | false | undefined)[]): string[] =>
  lines.filter((text) => typeof text === 'string');

export function choice(
  model: Model,
  part: string,
  key: keyof AllStrings,
  action: () => void,
): Button {
  return { part, label: model.translator.text(key), action };
}

export const paragraph = (text: string): TemplateResult =>
  html`<p dir="auto" .textContent=${text}></p>`;

export function messageBox(message: Message): TemplateResult {
  const { kind, heading, subheading, lead, lines, content, choices, corner } = message;
  return html`
    <div
      class="message ${message.coversCard ? 'whole' : ''}"
      part="message"
      role="dialog"
      tabindex="0"
      data-kind=${kind}
      aria-labelledby="heading"
      aria-describedby="subheading figures lines"
    >
      <div class="banner" .style=${message.bannerStyle ?? ''}>
        <p class="heading" id="heading" dir="auto" .textContent=${heading}></p>
        <p id="subheading" dir="auto" ?hidden=${!subheading} .textContent=${subheading}></p>
      </div>
      ${lead}
      <div class="lines" id="lines" ?hidden=${!lines.length}>
        ${lines.map((text) => paragraph(text))}
      </div>
      ${content}
      <div class="choices">${buttons(choices)}</div>
      ${corner ? button(corner) : nothing}
    </div>
  `;
}
