// What the table has to say to its player, and the form for their name.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../element/language/translator.js';
import type { Place, ScoresController } from './controller.js';

export const textButton = (name: string, label: string, action: () => void): TemplateResult =>
  html`<button type="button" class=${name} .textContent=${label} @click=${action}></button>`;

function statusOf(
  { table, refusal, takesGame, game }: ScoresController,
  { text }: Translator,
): string {
  const { answer, failure, hasUnsent } = table!;
  if (refusal?.reason === 'bad-name') return text('badName');
  if (refusal) return text(refusal.reason === 'closed' ? 'tableClosed' : 'scoreRefused');
  if (failure) return text(hasUnsent ? 'scoreWaiting' : 'tableFailed');
  if (!answer || hasUnsent) return '';
  if (answer.you) return text('yourRank', { rank: answer.you.rank, players: answer.players });
  return answer.isOpen || (game && !takesGame) ? '' : text('tableClosed');
}

function nameForm(scores: ScoresController, { text }: Translator): TemplateResult {
  function onSubmit(event: Event): void {
    event.preventDefault();
    scores.saveName();
  }
  return html`
    <form @submit=${onSubmit}>
      <label for="name" .textContent=${text('yourName')}></label>
      <input
        id="name"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="send"
        aria-describedby="status"
        .value=${live(scores.draftName)}
        @input=${({ target }: Event): string => (scores.draftName = (target as HTMLInputElement).value)}
      />
      <button .textContent=${text('saveName')}></button>
      ${textButton('quiet', text('cancel'), () => scores.set({ formAt: undefined, refusal: undefined }))}
    </form>
  `;
}

function invitation(scores: ScoresController, place: Place, { text }: Translator): unknown {
  const signIn = scores.table!.answer?.signIn;
  if (signIn && scores.isEnded && scores.takesGame && /^https?:/.test(signIn)) {
    return html`<a href=${signIn} .textContent=${text('signIn')}></a>`;
  }
  const { offered } = scores;
  if (!offered || signIn) return nothing;
  return textButton('add', text('addScore', { score: offered.score }), () =>
    scores.openForm(place),
  );
}

export function offerView(
  scores: ScoresController,
  place: Place,
  translator: Translator,
): TemplateResult {
  const { refusal, formAt, isEnded, takesGame } = scores;
  // While it stands in both places, a screen reader hears it from the message.
  const isSpoken = place === 'message' || !(isEnded && takesGame);
  const cause = refusal && !/^(bad-name|closed)$/.test(refusal.reason!) && refusal.message;
  return html`
    <p id="status" tabindex="-1" role=${isSpoken ? 'status' : nothing}>
      <span dir="auto" .textContent=${statusOf(scores, translator)}></span>
      ${cause ? html`<small lang="en" dir="ltr" .textContent=${cause}></small>` : nothing}
    </p>
    ${formAt === place ? nameForm(scores, translator) : invitation(scores, place, translator)}
  `;
}
