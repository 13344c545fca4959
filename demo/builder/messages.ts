// Warnings and notes, each with an optional button.
import { element } from '../element.js';
import type { Choices, Warning } from './choices.js';
import { form } from './form.js';

export interface Action {
  label: string;
  run: () => unknown;
}

export function messageNode(text: string, action?: Action): HTMLElement {
  const node = element('p', {}, text);
  if (!action) return node;
  const button = element('button', { type: 'button', className: 'quiet' }, action.label);
  button.addEventListener('click', () => {
    // The button is about to be removed, so the focus moves to the box that held it.
    const box = node.parentElement!;
    box.tabIndex = -1;
    box.focus({ preventScroll: true });
    action.run();
  });
  node.append(' ', button);
  return node;
}

/** Shows each warning by its field, and again by the snippet, since the field may be folded away. */
export function showWarnings(warnings: Warning[], choose: (changes: Choices) => void): void {
  const placeOf = ({ name }: Warning): Element | null =>
    form.querySelector(`[data-warnings~="${name}"]`) ??
    form.querySelector('[data-warnings=others]');
  for (const place of form.querySelectorAll<HTMLElement>('[data-warnings]')) {
    const own = warnings.filter(
      (warning) =>
        placeOf(warning) === place ||
        (place.dataset.warnings === 'route' && warning.name !== 'folder'),
    );
    // A screen reader would repeat an unchanged warning at every key if it were written again.
    const shown = JSON.stringify(own);
    if (shown === place.dataset.shown) continue;
    place.dataset.shown = shown;
    place.replaceChildren(
      ...own.map(({ text, remedy }) =>
        messageNode(text, remedy && { label: remedy.label, run: () => choose(remedy.choices) }),
      ),
    );
  }
}
