const DARK = `
  --_background: var(--game-2048-background, #211e1b);
  --_text: var(--game-2048-text, #ddd2c4);
  --_board: var(--game-2048-board, #453e37);
  --_cell: var(--game-2048-cell, #5a5148);
`;

export const darkTheme = `.dark .card{${DARK}}@media (prefers-color-scheme:dark){.auto .card{${DARK}}}`;
