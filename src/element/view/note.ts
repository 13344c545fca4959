// The lines under the board.
import { html, nothing, type TemplateResult } from 'lit';
import { streakLine } from './daily.js';
import { line } from './message.js';
import type { Model } from './model.js';

/** Whether the player has yet to join two tiles. Any merge gives them a best score. */
export const isNewcomer = ({ match }: Pick<Model, 'match'>): boolean =>
  !match.best && match.status === 'playing';

/** Something that the player must know now. It takes the place of all else. */
function noticeOf({ match, translator, plugins }: Model): string | undefined {
  const added = plugins.find(({ note }) => note)?.note;
  if (added) return added;
  if (match.isSpent) return translator.text('dayPlayed');
  if (match.saveFailed) return translator.text('notSaved');
  if (match.isOutdated) return translator.text('newDay');
  return match.game.position.moves ? undefined : streakLine(match, translator);
}

export const needsLesson = (model: Model): boolean => isNewcomer(model) && !noticeOf(model);

export function lesson(model: Model): TemplateResult {
  const picture = model.faces.picture(model.match.game.rules.goal);
  return html`
    <div class="note lesson ${picture ? 'pictured' : ''}" id="hint" part="note">
      <p class="fitting">
        <span class="fit">
          <span
            dir="auto"
            .textContent=${line(model, model.isTouchOnly ? 'swipe' : 'arrowKeys')}
          ></span>
          <b dir="auto" .textContent=${line(model, 'goal')}></b>
        </span>
      </p>
      ${picture ? html`<img alt="" src=${picture} />` : nothing}
    </div>
  `;
}

export function note(model: Model, canMove: boolean): TemplateResult {
  const notice = noticeOf(model);
  const count =
    notice || !canMove ? undefined : model.plugins.find((plugin) => plugin.count)?.count;
  // Only a player with a keyboard needs the reminder, because keys work only after a click.
  const reminder =
    canMove && !model.isTouchOnly && !model.controls.arrowsShown ? line(model, 'hint') : '';
  // A count is short and changes with each move, so it is not measured for its fit.
  const text = count
    ? html`<span dir="auto" .textContent=${count}></span>`
    : html`<span class="fit" dir="auto" .textContent=${notice ?? reminder}></span>`;
  return html`<p class="note fitting ${notice || count ? '' : 'hint'}" id="hint" part="note">
    ${text}
  </p>`;
}
