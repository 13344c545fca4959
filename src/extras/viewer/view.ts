import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { board } from '../../element/view/board.js';
import { frame } from '../../element/view/frame.js';
import { header } from '../../element/view/header.js';
import { ICONS } from '../../element/view/icons.js';
import type { Button, Look } from '../../element/view/model.js';
import type { Reel } from './reel.js';

export interface ViewerModel extends Look {
  reel: Reel;
  isPlaying: boolean;
  announcement: string;
  goTo: (move: number) => void;
  togglePlay: () => void;
}

const PLAYER_ICONS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: ICONS.left,
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  next: ICONS.right,
  last: 'M12 3v10M4 3l5 5-5 5',
};

function controls({ reel, speech, isPlaying, goTo, togglePlay }: ViewerModel): Button[] {
  const { move, length } = reel;
  const jump = (part: keyof typeof PLAYER_ICONS, target: number): Button => ({
    part,
    label: speech.text(part),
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
      label: speech.text(play),
      icon: PLAYER_ICONS[play],
      action: togglePlay,
      disabled: !length,
    },
    jump('next', move + 1),
    jump('last', length),
  ];
}

function player(model: ViewerModel): TemplateResult {
  const { reel, speech, goTo } = model;
  const { position, rules } = reel.shown;
  const caption = speech.text('moveOf', { move: reel.move, moves: reel.length });
  const onInput = ({ target }: Event): void => goTo((target as HTMLInputElement).valueAsNumber);
  return html`
    ${header(model, {
      caption,
      counters: [{ part: 'score', value: position.score }],
      controls: controls(model),
    })}
    <div class="stage">${board(position.cells, rules.columns, model, { tabIndex: 0 })}</div>
    <input
      part="slider"
      type="range"
      max=${reel.length}
      aria-label=${speech.text('moveSlider')}
      aria-valuetext=${caption}
      .value=${live(`${reel.move}`)}
      @input=${onInput}
    />
    <p class="unseen" role="status" .textContent=${model.announcement}></p>
  `;
}

const diagram = (model: ViewerModel): TemplateResult => html`
  <div class="stage">
    ${board(model.reel.shown.position.cells, model.reel.shown.rules.columns, model)}
  </div>
`;

const failure = ({ reel, speech }: ViewerModel): TemplateResult => html`
  <div class="stage">
    <div class="message" part="message" role="note" tabindex="0">
      <div class="lines">
        <b dir="auto" .textContent=${speech.text('badReplay')}></b>
        <p lang="en" dir="ltr" .textContent=${reel.problem}></p>
      </div>
    </div>
  </div>
`;

export function viewerView(model: ViewerModel): TemplateResult {
  const { problem, isDiagram, shown } = model.reel;
  if (!problem && !isDiagram) return frame(model, shown.rules, player(model), { kind: 'player' });
  const content = problem ? failure(model) : diagram(model);
  return frame(model, shown.rules, content, {
    kind: problem ? 'failure' : 'diagram',
    hasHeader: false,
  });
}
