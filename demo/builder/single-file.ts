import { escapeAttribute } from '../../src/authoring/escape.js';
import { gameTags, scriptTags } from '../../src/authoring/snippets.js';
import { EVENT_FIELDS } from '../events.js';
import type { Game } from './game.js';
import { packAll } from './picture-files.js';
import { withPictures } from './pictures.js';
import { packScripts } from './routes.js';
import type { SiteFiles } from './site-files.js';

/** This selector matches only if the file is the whole page, so pasting it into a post restyles nothing. */
const WHOLE_PAGE = 'body > .game-2048-page:first-child';

/** One page that holds the whole game and fetches nothing. In a frame it posts events as embed.html does. */
export async function singleFile(game: Game, site: SiteFiles): Promise<string> {
  const { values, width, table } = game;
  const [scripts, pictures] = await Promise.all([packScripts(game, site), packAll(values, site)]);
  const limits = width ? `max-width: ${width}px; max-height: ${width * 1.25}px` : '';

  return `<!doctype html>
<!-- This is a whole page, to open or to upload. For a game inside a post, use the builder's button "Copy the snippet". -->
<html lang="${escapeAttribute(game.attributes.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeAttribute(values.heading ?? '2048')}</title>
<link rel="icon" href="data:,">
<style>
:root:has(${WHOLE_PAGE}) { color-scheme: light dark }
${WHOLE_PAGE} { position: fixed; inset: 0; display: grid; grid-template: 100% / 100%; overflow: ${table ? 'auto' : 'hidden'} }
${WHOLE_PAGE} > * { margin: auto }
${WHOLE_PAGE} > game-2048 { width: 100%; height: 100%; ${limits} }
</style>
</head>
<body>
<main class="game-2048-page">${gameTags({ ...withPictures(game, pictures), width: undefined })}</main>
<script>
document.querySelectorAll('${WHOLE_PAGE} > game-2048').forEach((game) => {
  if (!game.hasAttribute('keys')) game.setAttribute('keys', 'page');
  for (const type of ${JSON.stringify(Object.keys(EVENT_FIELDS))}) {
    game.addEventListener(type, ({ detail }) => {
      if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
    });
  }
});
</script>
${scriptTags(scripts)}
</body>
</html>
`;
}
