// Finds the examples in a page of the docs, and the files that each of them needs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { MarkedToken, Token, Tokens } from 'marked';

export interface CodeBlock {
  token: Tokens.Code;
  language: string;
  /** The nearest heading above the block. */
  heading: string;
  /** The paragraph just before the block, which may give it a file name. */
  introduction: string;
}

/** Where a file that an example names can be had: in the build, in docs/, or in another block. */
export type Source = { built: string } | { doc: string } | { text: string };

/** A path that ends in a known extension, or any URL. */
const FILE_ADDRESS =
  /[^\s"'`=(),<>]+\.(?:js|css|html|svg|png|jpe?g|webp|gif)\b|(?<=[\s"(])https?:[^\s"')]+/g;
const BUILT_FILE = /(?:^|\/)(game-2048(?:-full)?\.js|embed\.html|[a-z]{2}\.js)$/;

/** All code blocks in these tokens, including those inside lists and quotes. */
export function codeBlocksIn(tokens: Token[], heading = ''): CodeBlock[] {
  let introduction = '';
  return (tokens as MarkedToken[]).flatMap((token) => {
    const before = introduction;
    if (token.type !== 'space') introduction = token.type === 'code' ? '' : token.raw;
    if (token.type === 'heading') heading = token.text;
    if (token.type === 'list') return codeBlocksIn(token.items, heading);
    if (token.type === 'list_item' || token.type === 'blockquote') {
      return codeBlocksIn(token.tokens, heading);
    }
    if (token.type !== 'code') return [];
    const language = token.lang?.split(' ')[0] ?? '';
    return { token, language, heading, introduction: before };
  });
}

/** Whether a block is HTML for a reader to paste, rather than a template for a site generator. */
export const isPastable = ({ language, token }: CodeBlock): boolean =>
  language === 'html' && !/\{\{|\{%/.test(token.text);

/** Whether the code writes a game or a viewer: as a tag, as a div, or in an iframe. */
export const hasGame = (code: string): boolean =>
  /<game-2048(?!-scores)|data-game-2048(?!-scores)|embed\.html/.test(code);

export const needsServer = (code: string): boolean =>
  /game-2048-scores|\b(fetch|sendBeacon|WebSocket|XMLHttpRequest)\(/.test(code);

/** The addresses of the files that the code loads. The targets of links are not among them. */
export const addressesIn = (code: string): string[] => [
  ...new Set(code.replace(/<a\s[^>]*>|\sshare="[^"]*"/g, '').match(FILE_ADDRESS)),
];

/** Finds the file at an example's address, or gives null. `blocks` are those of the example's page. */
export function sourceOf(address: string, blocks: CodeBlock[], root: string): Source | null {
  const name = BUILT_FILE.exec(address)?.[1];
  const built = name && [`dist/${name}`, `dist/locales/${name}`].find(isIn(root));
  if (built) return { built };
  const path = address.replace(/^\.?\//, '');
  if (isIn(root)(`docs/${path}`)) return { doc: `docs/${path}` };
  const block = blocks.find(
    ({ language, introduction }) =>
      path.endsWith(`.${language}`) && introduction.includes(`\`${path}\``),
  );
  return block ? { text: block.token.text } : null;
}

const isIn =
  (root: string) =>
  (path: string): boolean =>
    existsSync(join(root, path));
