import { css } from 'lit';

export const message = css`
  .message {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: max(3px, 6cqw - 9px);
    padding: 2cqw max(4px, 10cqw - 16px);
    border: 1px solid var(--_board);
    border-radius: 1.875cqw;
    background: color-mix(in srgb, var(--_background) 92%, transparent);
    font-size: max(11px, 4.25cqw);
    line-height: 1.25;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .message[data-kind='help'] {
    background: var(--_background);
  }
  /* Centred by margins, so that a text too long for the box can be scrolled to its top. */
  .heading {
    margin-top: auto;
    font-size: 8cqw;
    font-weight: bold;
  }
  .lines {
    display: grid;
    gap: 1.5cqw;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2cqw;
    margin-bottom: auto;
  }
  .choices button {
    min-height: max(24px, 10cqw);
    padding: 0 3cqw;
    font-size: max(11px, 4cqw);
  }
  .choices button + button {
    border-color: currentColor;
    background: var(--_background);
    color: inherit;
  }
  .choices [aria-pressed='true'] {
    border-width: 3px;
  }
`;
