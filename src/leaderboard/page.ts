// The server's own page, with the daily game and its table. Its links are relative, so that it
// also works when a proxy serves it under a path.
import { placeholderCss } from '../authoring/placeholder.js';

export const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Daily 2048</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
<script src="game-2048-full.js" defer></script>
</head>
<body>
<header>
<h1>Daily 2048</h1>
<p>Everyone gets the same tiles today. Your best game counts.</p>
</header>
<main>
<game-2048 id="daily" seed="daily" stats>The game 2048</game-2048>
<game-2048-scores src="tables/daily"></game-2048-scores>
</main>
</body>
</html>
`;

export const STYLE = `
body { max-width: 52rem; margin: 0 auto; padding: 1rem; background: #fffefb; color: #3b342d; font: 1rem/1.5 system-ui, sans-serif }
h1, p { margin: 0 }
main { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: start }
game-2048 { margin-top: 8px }
${placeholderCss()}
`;
