// For each way in, what an author pastes.
import { escapeAttribute, escapeText } from './escape.js';
import type { Attributes } from './skins.js';

/** A game as an author has designed it. */
export interface Design {
  attributes: Attributes;
  /** Plain texts, by the name of their slot. */
  texts?: Attributes;
  /** A CSS font family. */
  font?: string;
  /** In px. */
  width?: number;
  /** The address of a score table. */
  table?: string;
}

/** It turns up in excerpts and feeds, where "needs JavaScript" would read as a fault. */
const FALLBACK = 'The game 2048';
const USUAL_WIDTH = 400;

const written = (attributes: Partial<Attributes>, prefix = ''): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${prefix}${name}="${escapeAttribute(value)}"` : ''))
    .join('');

const lines = (...all: (string | undefined)[]): string => all.filter(Boolean).join('\n');

export const scriptTag = (src: string): string => `<script${written({ src })} defer></script>`;

const keepRoom = (waiting: string): string =>
  `${waiting} { display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 } ` +
  `${waiting} [slot] { display: none } ` +
  `@media (pointer: coarse) { ${waiting} { max-height: max(250px, 100svh) } }`;

/** All that only CSS can set. Where an editor strips it, the skin stays. */
export const styleOf = ({ font, width }: Design): string =>
  [width && `width: ${width}px; max-width: 100%`, font && `--game-2048-font: ${font}`]
    .filter(Boolean)
    .join('; ');

export function gameTags(design: Design): string {
  // Markdown puts the line into a paragraph, which a <p> would end, and so show its text at once.
  const slots = Object.entries(design.texts ?? {})
    .map(([slot, text]) => `<span slot="${slot}">${escapeText(text)}</span>`)
    .join('');
  const attributes = written({ ...design.attributes, style: styleOf(design) });
  return lines(
    `<game-2048${attributes}>${FALLBACK}${slots}</game-2048>`,
    design.table && `<game-2048-scores${written({ src: design.table })}></game-2048-scores>`,
  );
}

export const tagSnippet = (design: Design, script: string): string =>
  lines(
    scriptTag(script),
    `<style>${keepRoom('game-2048:not(:defined)')}</style>`,
    gameTags(design),
  );

export function divSnippet(design: Design, script: string): string {
  const data = written({ ...design.attributes, ...design.texts }, 'data-');
  const fill = design.width ? ' [data-game-2048][style^=width] game-2048 { width: 100% }' : '';
  return lines(
    scriptTag(script),
    `<style>${keepRoom('[data-game-2048]:not(:has(game-2048))')}${fill}</style>`,
    `<div data-game-2048${data}${written({ style: styleOf(design) })}>${FALLBACK}</div>`,
    design.table && `<div data-game-2048-scores${written({ src: design.table }, 'data-')}></div>`,
  );
}

/** The address that makes embed.html, which lies at `page`, show this game. */
export function embedAddress({ attributes, texts }: Design, page: string): string {
  const query = new URLSearchParams({ ...attributes, ...texts }).toString();
  return query ? page + (page.includes('?') ? '&' : '?') + query : page;
}

export function iframeSnippet({ attributes, width = USUAL_WIDTH }: Design, src: string): string {
  const frame = {
    class: 'game-2048',
    src,
    title: attributes.heading ?? '2048',
    width: `${width}`,
    height: `${Math.round(width * 1.25)}`,
    allow: 'web-share; clipboard-write',
    style: 'border: 0; max-width: 100%; height: auto; aspect-ratio: 4/5; max-height: 100svh',
  };
  return `<iframe${written(frame).replaceAll('&#38;', '&amp;')}></iframe>`;
}

export const shortcodeSnippet = ({ attributes, texts }: Design): string =>
  `[game-2048${written({ ...attributes, ...texts })}]`;

const SCORE_LINE = '<p>Your score: <output id="points">0</output></p>';

/** Makes a host show the score of a game in the page itself. */
export const PAGE_LISTENER = `${SCORE_LINE}
<script>
  document.addEventListener('score', (event) => {
    document.getElementById('points').textContent = event.detail.score;
  });
</script>`;

/** The same for games in frames. */
export const FRAME_LISTENER = `${SCORE_LINE}
<script>
  addEventListener('message', (event) => {
    const frames = [...document.querySelectorAll('iframe.game-2048')];
    const frame = frames.find((each) => each.contentWindow === event.source);
    // A sandboxed frame has the origin "null".
    if (!frame || ![new URL(frame.src).origin, 'null'].includes(event.origin)) return;
    if (event.data?.source !== 'game-2048' || event.data.type !== 'score') return;
    document.getElementById('points').textContent = event.data.detail.score;
  });
</script>`;
