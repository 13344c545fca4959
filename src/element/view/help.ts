import { html, type TemplateResult } from 'lit';
import { tilesUpTo } from '../../engine/rules.js';
import { chip } from './chip.js';
import type { Faces } from './faces.js';
import { choice, line, linesOf, paragraph } from './message.js';
import type { Message, Model } from './model.js';

/** A remark in brackets that names a key, as in "Undo (Ctrl/Cmd+Z) takes back one move". */
const SHORTCUT = /\s*[(\uff08][^()\uff08\uff09]*\b[HZ][)\uff09]/;

/** Numbers and emoji are short enough to be drawn large. */
const sizeOf = ({ name }: Faces): string => ((name(2) + name(4)).length <= 4 ? 'large' : '');

function mergePicture({ faces }: Model): TemplateResult {
  const [small, large] = [chip(2, faces), chip(4, faces)];
  return html`<p class="merge ${sizeOf(faces)}">${small}<b>+</b>${small}<b>=</b>${large}</p>`;
}

/** In a skin, the player cannot guess the order of the tiles. */
function ladder({ match, faces, translator }: Model): unknown {
  return html`
    ${paragraph(translator.text('ladderRules'))}
    <ol class="ladder ${sizeOf(faces)}" aria-label=${translator.text('ladder')}>
      ${tilesUpTo(match.game.rules.goal).map((value) => html`<li>${chip(value, faces, true)}</li>`)}
    </ol>
  `;
}

function limitedRule(
  model: Model,
  key: 'undoRules' | 'reviveRules',
  limit: number,
  used: number,
): string | false {
  const left = { count: Math.max(0, limit - used), limit };
  const remark = limit < Infinity && model.translator.text('usesLeft', left);
  return limit > 0 && linesOf(line(model, key), remark).join(' ');
}

export function help(model: Model): Message {
  const { faces, plugins, controls, match, isTouchOnly } = model;
  const lines = linesOf(
    line(model, isTouchOnly ? 'touchRules' : 'rules'),
    line(model, 'loseRules'),
    limitedRule(model, 'undoRules', match.limits.undos, match.game.undosUsed),
    limitedRule(model, 'reviveRules', match.limits.revives, match.game.revivesUsed),
    ...plugins.map(({ helpLine }) => helpLine),
  );
  return {
    kind: 'help',
    heading: model.translator.text('help'),
    lead: mergePicture(model),
    lines: isTouchOnly ? lines.map((text) => text.replace(SHORTCUT, '')) : lines,
    content: faces.areCustom ? ladder(model) : undefined,
    choices: [
      choice(model, 'close', 'close', () => controls.show(null)),
      {
        ...choice(model, 'arrows', 'arrows', controls.toggleArrows),
        pressed: controls.arrowsShown,
      },
    ],
  };
}
