// The snippets that an author pastes: a tag, a div, an iframe or a shortcode.
import { escapeAttribute } from './escape.js';
import { placeholderCss } from './placeholder.js';
import type { Attributes } from './skins.js';

/** A game as an author has designed it. */
export interface Design {
  attributes: Attributes;
  /** A CSS font family. */
  font?: string;
  /** The width in px. */
  width?: number;
  /** The address of a score table. */
  table?: string;
}

/**
 * The only text inside the tag, because a blog copies such text into its excerpts, feeds and link
 * previews. There, "needs JavaScript" would read as a fault, and a coupon would be given away.
 */
const FALLBACK = 'The game 2048';
const USUAL_WIDTH = 400;

const written = (attributes: Partial<Attributes>, prefix = ''): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${prefix}${name}="${escapeAttribute(value)}"` : ''))
    .join('');

const lines = (...all: (string | undefined)[]): string => all.filter(Boolean).join('\n');

export const scriptTags = (addresses: string[]): string =>
  lines(...addresses.map((src) => `<script${written({ src })} defer></script>`));

/** The font and the width, which only CSS can set. If an editor strips them, the rest of the look stays. */
export const styleOf = ({ font, width }: Design): string =>
  [width && `width: ${width}px; max-width: 100%`, font && `--game-2048-font: ${font}`]
    .filter(Boolean)
    .join('; ');

export function gameTags(design: Design): string {
  const attributes = written({ ...design.attributes, style: styleOf(design) });
  return lines(
    `<game-2048${attributes}>${FALLBACK}</game-2048>`,
    design.table && `<game-2048-scores${written({ src: design.table })}></game-2048-scores>`,
  );
}

export const tagSnippet = (design: Design, ...scripts: string[]): string =>
  lines(scriptTags(scripts), `<style>${placeholderCss()}</style>`, gameTags(design));

export function divSnippet(design: Design, ...scripts: string[]): string {
  const data = written(design.attributes, 'data-');
  const fill = design.width ? ' [data-game-2048][style^=width] game-2048 { width: 100% }' : '';
  return lines(
    scriptTags(scripts),
    `<style>${placeholderCss('[data-game-2048]:not(:has(game-2048))')}${fill}</style>`,
    `<div data-game-2048${data}${written({ style: styleOf(design) })}>${FALLBACK}</div>`,
    design.table && `<div data-game-2048-scores${written({ src: design.table }, 'data-')}></div>`,
  );
}

/** The address that makes embed.html, which lies at `page`, show this game. */
export function embedAddress({ attributes }: Design, page: string): string {
  const query = new URLSearchParams(attributes).toString();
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

export const shortcodeSnippet = ({ attributes }: Design): string =>
  `[game-2048${written(attributes)}]`;

/**
 * A line that shows the score of the first game below it, or of the page's last game if none is
 * below. It uses no id and no global name, so a page can have one for each game.
 */
const scoreLine = (listener: string): string =>
  `<p>Your score: <output class="game-2048-score">0</output></p>
<script>
  {
    const show = (game, score) => {
      const games = [...document.querySelectorAll('game-2048, iframe.game-2048')];
      for (const line of document.querySelectorAll('.game-2048-score')) {
        const below = games.find((each) => line.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING);
        if (game === (below ?? games.at(-1))) line.textContent = score;
      }
    };
    ${listener}
  }
</script>`;

/** Shows the score of a game that is in the page itself. */
export const PAGE_LISTENER = scoreLine(
  `document.addEventListener('score', (event) => show(event.target, event.detail.score));`,
);

/** Shows the score of a game that is in a frame. */
export const FRAME_LISTENER = scoreLine(`addEventListener('message', (event) => {
      const frames = [...document.querySelectorAll('iframe.game-2048')];
      const frame = frames.find((each) => each.contentWindow === event.source);
      // A sandboxed frame has the origin "null".
      if (!frame || ![new URL(frame.src).origin, 'null'].includes(event.origin)) return;
      if (event.data?.source !== 'game-2048' || event.data.type !== 'score') return;
      show(frame, event.data.detail.score);
    });`);
