// Turns an example of the docs into the page that shows its live result, under manual/examples/.
import { posix } from 'node:path';
import { escapeAttribute } from '../../src/authoring/escape.js';
import { addressesIn, hasGame, isPastable, needsServer, sourceOf } from './examples.js';
import type { CodeBlock } from './examples.js';
import type { SiteFile } from './folders.js';

/** The files of a live result, with its page first, or the reason why the site cannot show one. */
export type LiveResult = { files: SiteFile[] } | { whyNot: string };

/** The browser refuses any request to another host, even one that the checks below overlook. */
const POLICY = "default-src 'self' 'unsafe-inline' data: blob:";

/** The markup that shows what a block does, or null if it has nothing to show. */
function markupOf(block: CodeBlock): string | null {
  const code = block.token.text;
  if (isPastable(block)) return hasGame(code) ? code : null;
  const stylesTheGame = /--game-2048-|game-2048::part/.test(code);
  const isOwnFile = /\.css`/.test(block.introduction);
  if (block.language !== 'css' || !stylesTheGame || isOwnFile) return null;
  return `<style>${code}</style><game-2048></game-2048>`;
}

function pageAround(markup: string, name: string, title: string): string {
  const head = `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../example.css">
<script src="../example.js" data-example="${name}"></script>`;
  const htmlTag = /<html\b[^>]*>/i;
  if (htmlTag.test(markup)) return markup.replace(htmlTag, (tag) => `${tag}\n${head}`);
  const loadsGame = /dist\/(game-2048|embed)/.test(markup);
  return `<!doctype html>
<html lang="en" class="fragment">
${head}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeAttribute(title)}</title>
${loadsGame ? '' : '<script src="../../dist/game-2048-full.js" defer></script>'}
<body>
${markup}
`;
}

/**
 * The live result of a block, or null if the block is no example of a game. `name` must be unique
 * in the site, because it also names the example's save.
 */
export function liveResult(
  block: CodeBlock,
  name: string,
  blocks: CodeBlock[],
  root: string,
): LiveResult | null {
  let markup = markupOf(block);
  if (!markup) return null;
  if (needsServer(markup)) return { whyNot: 'This example needs a server of your own' };

  const files: SiteFile[] = [];
  const places = new Map<string, string>();
  for (const address of addressesIn(markup)) {
    const source = sourceOf(address, blocks, root);
    if (!source) return { whyNot: 'This example needs files of your own' };
    if ('built' in source) places.set(address, `../../${source.built}`);
    if ('doc' in source) places.set(address, source.doc.replace('docs/', '../'));
    if ('text' in source) {
      places.set(address, `${name}-${posix.basename(address)}`);
      files.push([`manual/examples/${places.get(address)}`, source.text]);
    }
  }
  markup = markup
    .replace(/[^\s"'`=(),<>?]+/g, (word) => places.get(word) ?? word)
    // example.js cannot reach into embed.html, so that game gets its own save by name.
    .replace(/embed\.html\??/g, `embed.html?storage=${name}&amp;`);
  const page = pageAround(markup, name, `Example: ${block.heading}`);
  return { files: [[`manual/examples/${name}.html`, page], ...files] };
}
