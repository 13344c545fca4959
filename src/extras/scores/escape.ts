import type { Disposables } from '../../element/dom/connection.js';

/**
 * Lets Escape close one layer of a table, such as its form, and not also the page's dialog around
 * it. `closeLayer` tells whether a layer was open. A game's panels close through keyboard.ts.
 */
export function closeOnEscape(
  disposables: Disposables,
  host: Element,
  closeLayer: () => boolean,
): void {
  disposables.listen<KeyboardEvent>(host, ['keydown'], (event) => {
    if (event.key !== 'Escape' || event.isComposing || !closeLayer()) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
