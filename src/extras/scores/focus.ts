/** Matches what takes the keyboard when it appears: a dialog's first control, or the viewer. */
const OPENED = '.first, game-2048-viewer, [aria-invalid=true]';

const find = (root: ShadowRoot, selector: string): HTMLElement | null =>
  root.querySelector<HTMLElement>(selector);

/** Renders, and moves focus to what the player has opened, or on from a control that has gone. */
export function keepFocus(root: ShadowRoot, render: () => void): void {
  const focused = root.activeElement;
  const before = [...root.querySelectorAll(OPENED)];
  const watchButton = find(root, '[aria-expanded=true]');
  const rowCount = root.querySelectorAll('tbody tr').length;
  render();
  if (!focused) return;

  const opened = [...root.querySelectorAll<HTMLElement>(OPENED)].find(
    (node) => !before.includes(node),
  );
  // After "Show more", reading goes on at the first of the new rows.
  const newRow = focused.matches('.more') && find(root, `tbody tr:nth-child(${rowCount + 1}) th`);
  // The viewer is open already if the reader goes from one row's game to another.
  const isOtherRow = watchButton && find(root, '[aria-expanded=true]') !== watchButton;
  const target = opened || newRow || (isOtherRow && find(root, 'game-2048-viewer'));
  if (target) target.focus();
  else if (!root.activeElement) (watchButton ?? root.getElementById('status'))?.focus();
}
