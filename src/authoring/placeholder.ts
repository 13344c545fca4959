/**
 * The CSS that reserves a game's space and hides its slots until the script has run, so that the
 * page does not jump. `waiting` is a selector for a game that is not drawn yet.
 */
export const placeholderCss = (waiting = 'game-2048:not(:defined)'): string =>
  `${waiting} { display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 } ` +
  `${waiting} [slot] { display: none } ` +
  `@media (pointer: coarse) { ${waiting} { max-height: max(250px, 100svh) } }`;
