import { builtFile } from '../downloads.js';
import { EVENT_FIELDS } from '../events.js';
import { escape, gameTag } from '../snippets.js';
import { declarations } from './look.js';
import { joinPictures, packAll } from './pictures.js';

export const FILE_NAME = '2048.html';

async function fetchScript(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error('The game could not be fetched from this site. Try again.');
  return response.text();
}

/** One page that holds the whole game and asks for nothing. In a frame it talks as embed.html does. */
export async function singleFile({ options, values, look, script }) {
  const [code, pictures] = await Promise.all([fetchScript(builtFile(script)), packAll(values)]);
  const packed = { keys: 'page', ...options };
  if (pictures.length) packed.pictures = joinPictures(pictures);
  const limits = look.width
    ? [`max-width: ${look.width}px`, `max-height: ${look.width * 1.25}px`]
    : [];
  const style = ['width: 100%', 'height: 100%', 'margin: auto', ...limits, ...declarations(look)];

  return `<!doctype html>
<html lang="${escape(options.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(values.heading ?? '2048')}</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: light dark }
main { position: fixed; inset: 0; display: flex }
game-2048 { ${style.join('; ')} }
</style>
</head>
<body>
<main>${gameTag(packed)}</main>
<script>
for (const type of ${JSON.stringify(Object.keys(EVENT_FIELDS))}) {
  document.addEventListener(type, ({ detail }) => {
    if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
  });
}
</script>
<script>${code}</script>
</body>
</html>
`;
}
