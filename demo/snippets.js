const FALLBACK = 'This game of 2048 needs JavaScript.';
const KEEP_ROOM = '{ display: block; width: 400px; max-width: 100%; aspect-ratio: 4/5 }';

// Brackets and backslashes mean nothing in HTML, but WordPress reads them wherever they stand.
const escape = (text) => text.replace(/[&<>"'[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const attributes = (options, prefix = '') =>
  Object.entries(options)
    .map(([name, value]) => ` ${prefix}${name}="${escape(value)}"`)
    .join('');

const address = (folder, file) => escape(folder.trim().replace(/[^/]$/, '$&/') + file);
const script = (folder) => `<script src="${address(folder, 'game-2048.js')}" defer></script>`;

/** For each way in: from options (name to text) and the folder of the files, what to paste. */
export const snippets = {
  tag: (options, folder) =>
    [
      script(folder),
      `<style>game-2048:not(:defined) ${KEEP_ROOM}</style>`,
      `<game-2048${attributes(options)}>${FALLBACK}</game-2048>`,
    ].join('\n'),

  div: (options, folder) =>
    [
      script(folder),
      `<style>[data-game-2048]:not(:has(game-2048)) ${KEEP_ROOM}</style>`,
      `<div data-game-2048${attributes(options, 'data-')}>${FALLBACK}</div>`,
    ].join('\n'),

  iframe(options, folder) {
    const query = `${new URLSearchParams(options)}`.replaceAll('&', '&amp;');
    const source = address(folder, 'embed.html') + (query && `?${query}`);
    const style = 'border: 0; max-width: 100%; height: auto; aspect-ratio: 4/5';
    return `<iframe src="${source}" title="2048" width="400" height="500" style="${style}"></iframe>`;
  },

  shortcode: (options) => `[game-2048${attributes(options)}]`,
};
