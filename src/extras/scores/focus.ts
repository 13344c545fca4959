/** What takes the keyboard when it appears. */
const OPENED = 'input, .cancel, game-2048-viewer';

/** Renders, and moves focus to what the player has opened, or on from a control that has gone. */
export function keepFocus(root: ShadowRoot, render: () => void): void {
  const hadFocus = !!root.activeElement;
  const before = [...root.querySelectorAll(OPENED)];
  const watchButton = root.querySelector<HTMLElement>('[aria-expanded=true]');
  render();
  if (!hadFocus) return;
  const opened = [...root.querySelectorAll<HTMLElement>(OPENED)].find(
    (node) => !before.includes(node),
  );
  if (opened) opened.focus();
  else if (!root.activeElement) (watchButton ?? root.getElementById('status'))?.focus();
  // Another row's game, in the viewer that is open already.
  const isOtherRow = watchButton && root.querySelector('[aria-expanded=true]') !== watchButton;
  if (isOtherRow) root.querySelector<HTMLElement>('game-2048-viewer')?.focus();
}
