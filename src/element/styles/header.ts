import { css } from 'lit';

export const header = css`
  .header {
    position: absolute;
    inset: max(1cqw, 5cqw - 8px) 3.75cqw auto;
    height: calc(24.75cqw - max(1cqw, 5cqw - 8px));
    display: flex;
    flex-direction: column;
    gap: max(2px, 2.5cqw - 3px);
  }
  .summary,
  .tools {
    display: flex;
    gap: 1.5cqw;
  }
  .summary {
    flex: 1;
    min-height: 0;
  }
  .title {
    flex: 1;
    align-self: center;
    font-size: 10cqw;
    font-weight: bold;
    text-align: left;
    white-space: nowrap;
    overflow-x: clip;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .title.long {
    font-size: 6.25cqw;
  }
  .counter {
    display: grid;
    align-content: center;
    min-width: 16cqw;
    padding: 0 1.75cqw;
    flex: none;
    border-radius: 1.25cqw;
    background: color-mix(in srgb, var(--_text) 12%, transparent);
    font-size: max(8px, 2.75cqw);
    line-height: 1.1;
    white-space: nowrap;
  }
  .counter b {
    font-size: max(10px, 4.75cqw);
  }
  /* A label that does not fit wraps out of sight, in any language, and leaves the icon. */
  .tools button {
    flex: auto;
    flex-wrap: wrap;
    align-content: start;
    gap: 0 1cqw;
    height: max(24px, 8.5cqw);
    line-height: calc(max(24px, 8.5cqw) - 2px);
    white-space: nowrap;
    overflow: clip;
  }
  .tools svg {
    height: calc(max(24px, 8.5cqw) - 2px);
  }
  .tools [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  @container (width < 300px) {
    .tools span {
      display: none;
    }
  }
`;
