import { html, type TemplateResult } from 'lit';
import { board } from '../../element/view/board.js';
import { frame } from '../../element/view/frame.js';
import { header } from '../../element/view/header.js';
import { ICONS } from '../../element/view/icons.js';
import type { Button, Appearance } from '../../element/view/model.js';
import type { ReplayCursor } from './replay-cursor.js';
import type { Slider } from './slider.js';

export interface ViewerModel extends Appearance {
  cursor: ReplayCursor;
  slider: Slider;
  isPlaying: boolean;
  announcement: string;
  goTo: (move: number) => void;
  togglePlay: () => void;
}

export const PLAYER_ICONS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: ICONS.left,
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  next: ICONS.right,
  last: 'M12 3v10M4 3l5 5-5 5',
};

/** Start, Back, Play, Next and End. */
export function playerButtons({
  cursor,
  translator,
  isPlaying,
  goTo,
  togglePlay,
}: ViewerModel): Button[] {
  const { move, length } = cursor;
  const jump = (part: keyof typeof PLAYER_ICONS, target: number): Button => ({
    part,
    label: translator.text(part),
    icon: PLAYER_ICONS[part],
    action: () => goTo(target),
    disabled: Math.max(0, Math.min(target, length)) === move,
  });
  const play = isPlaying ? 'pause' : 'play';
  return [
    jump('first', 0),
    jump('back', move - 1),
    {
      part: 'play',
      label: translator.text(play),
      icon: PLAYER_ICONS[play],
      action: togglePlay,
    },
    jump('next', move + 1),
    jump('last', length),
  ];
}

function player(model: ViewerModel): TemplateResult {
  const { cursor, translator } = model;
  const { position, rules } = cursor.shown;
  const caption = translator.text('moveOf', { move: cursor.move, moves: cursor.length });
  return html`
    ${header(model, {
      caption,
      counters: [{ part: 'score', value: position.score }],
      buttons: cursor.length ? playerButtons(model) : [],
    })}
    <div class="stage">${board(position.cells, rules.columns, model, { tabIndex: 0 })}</div>
    ${model.slider.render({ label: translator.text('moveSlider'), valueText: caption, value: cursor.move, min: 0, max: cursor.length })}
    <p class="unseen" role="status" .textContent=${model.announcement}></p>
  `;
}

const diagram = (model: ViewerModel): TemplateResult => html`
  <div class="stage">
    ${board(model.cursor.shown.position.cells, model.cursor.shown.rules.columns, model)}
  </div>
`;

const failure = ({ cursor, translator }: ViewerModel): TemplateResult => html`
  <div class="stage">
    <div class="message" part="message" role="note" tabindex="0">
      <div class="lines">
        <b dir="auto" .textContent=${translator.text('badReplay')}></b>
        <p lang="en" dir="ltr" .textContent=${cursor.problem}></p>
      </div>
    </div>
  </div>
`;

export function viewerView(model: ViewerModel): TemplateResult {
  const { problem, isDiagram, shown } = model.cursor;
  if (!problem && !isDiagram) return frame(model, shown.rules, player(model), { type: 'player' });
  const content = problem ? failure(model) : diagram(model);
  return frame(model, shown.rules, content, {
    type: problem ? 'failure' : 'diagram',
    hasHeader: false,
  });
}
