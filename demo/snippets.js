import { fingerprint } from '../dist/esm/engine/random.js';
import { declarations } from './builder/look.js';

/** It turns up in excerpts and feeds, where "needs JavaScript" would read as a fault. */
const FALLBACK = 'The game 2048';
const USUAL_WIDTH = 400;

// Brackets and backslashes mean nothing in HTML, but WordPress reads them wherever they stand.
// Editors make paragraphs of line breaks, and direction marks can disguise what is being copied.
export const escape = (text) =>
  text.replace(/[&<>"'[\]\\\n\r\u202a-\u202e\u2066-\u2069]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const attributes = (options, prefix = '') =>
  Object.entries(options)
    .map(([name, value]) => ` ${prefix}${name}="${escape(value)}"`)
    .join('');

export const gameTag = (options) => `<game-2048${attributes(options)}>${FALLBACK}</game-2048>`;

const scriptTag = (folder, file) => `<script src="${escape(folder + file)}" defer></script>`;

const keepRoom = (waiting) =>
  `<style>${waiting} { display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 } ` +
  `${waiting} [slot] { display: none } ` +
  `@media (pointer: coarse) { ${waiting} { max-height: max(250px, 100svh) } }</style>`;

const styleOf = (look) =>
  [
    ...(look.width ? [`width: ${look.width}px`, 'max-width: 100%'] : []),
    ...declarations(look),
  ].join('; ');

/** A class that is named after the look, so that two games on one page keep their own. */
function scoped(look, rulesFor) {
  const style = styleOf(look);
  if (!style) return { marks: {}, lines: [] };
  const name = `look-${fingerprint(style)}`;
  return { marks: { class: name }, lines: [`<style>${rulesFor(name, style)}</style>`] };
}

/** The look as a rule for a theme's own stylesheet; empty for the usual look. */
export const themeStyle = (look) => styleOf(look) && `body game-2048 { ${styleOf(look)} }`;

function frameOf(file, folder, { look = {} } = {}) {
  const width = look.width ?? USUAL_WIDTH;
  const frame = {
    id: 'game',
    src: folder + file,
    title: '2048',
    width: `${width}`,
    height: `${Math.round(width * 1.25)}`,
    allow: 'web-share; clipboard-write',
    style: 'border: 0; max-width: 100%; height: auto; aspect-ratio: 4/5; max-height: 100svh',
  };
  return `<iframe${attributes(frame).replaceAll('&#38;', '&amp;')}></iframe>`;
}

/**
 * For each way in, what to paste. Each takes the options (name to text), the folder of the files
 * with its last slash, and the `script` and `look` of a described game.
 */
export const snippets = {
  tag(options, folder, { script = 'game-2048.js', look = {} } = {}) {
    const { marks, lines } = scoped(look, (name, style) => `game-2048.${name} { ${style} }`);
    return [
      scriptTag(folder, script),
      keepRoom('game-2048:not(:defined)'),
      ...lines,
      gameTag({ ...marks, ...options }),
    ].join('\n');
  },

  div(options, folder, { script = 'game-2048.js', look = {} } = {}) {
    const fill = (name) => (look.width ? ` .${name} game-2048 { width: 100% }` : '');
    const { marks, lines } = scoped(look, (name, style) => `div.${name} { ${style} }${fill(name)}`);
    return [
      scriptTag(folder, script),
      keepRoom('[data-game-2048]:not(:has(game-2048))'),
      ...lines,
      `<div data-game-2048${attributes(marks)}${attributes(options, 'data-')}>${FALLBACK}</div>`,
    ].join('\n');
  },

  iframe(options, folder, game) {
    const query = `${new URLSearchParams(options)}`;
    return frameOf(`embed.html${query && `?${query}`}`, folder, game);
  },

  frameOf,

  shortcode: (options) => `[game-2048${attributes(options)}]`,
};

const SCORE_LINE = '<p>Your score: <output id="points">0</output></p>';

/** What makes a host show the score, of a game in the page itself or of one in a frame. */
export const listeners = {
  page: `${SCORE_LINE}
<script>
  document.addEventListener('score', (event) => {
    document.getElementById('points').textContent = event.detail.score;
  });
</script>`,

  frame: `${SCORE_LINE}
<script>
  addEventListener('message', (event) => {
    const frame = document.getElementById('game');
    if (!frame || event.source !== frame.contentWindow) return;
    // A sandboxed frame has the origin "null".
    if (![new URL(frame.src).origin, 'null'].includes(event.origin)) return;
    if (event.data?.source !== 'game-2048' || event.data.type !== 'score') return;
    document.getElementById('points').textContent = event.data.detail.score;
  });
</script>`,
};
