// Renders one Markdown file as HTML, with the anchors that it has on GitHub.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked, Renderer, type RendererObject, type Token, type Tokens } from 'marked';
import { getHeadingList, gfmHeadingId, type HeadingData } from 'marked-gfm-heading-id';
import { escapeAttribute } from '../../src/authoring/escape.js';
import { codeBlocksIn, type CodeBlock } from './examples.js';
import type { SiteFile } from './folders.js';
import { highlight } from './highlight.js';
import { liveResult, type LiveResult } from './live-example.js';
import { placeOf, relink } from './manual-places.js';

export interface Article {
  html: string;
  headings: HeadingData[];
  /** The pages of the live examples, and the files that they load. */
  files: SiteFile[];
}

/** A table with a cell of more characters than this has its rows stacked on a phone. */
const LONG_CELL = 60;

const usual = Renderer.prototype as Renderer;

async function codeHtml(block: CodeBlock, result: LiveResult | null): Promise<string> {
  const code = `<div class="code" data-pagefind-weight="0.2">
<div class="bar" data-pagefind-ignore><span>${escapeAttribute(block.language || 'text')}</span></div>
${await highlight(block.token.text, block.language)}
</div>`;
  if (!result) return code;
  if ('whyNot' in result) {
    return `${code}<p class="no-result" data-pagefind-ignore>${result.whyNot}, so it has no live result here.</p>`;
  }
  const address = posix.relative('manual', result.files[0][0]);
  const title = escapeAttribute(block.heading.replaceAll('`', ''));
  return `<div class="example">${code}
<div class="result" data-pagefind-ignore>
<div class="bar"><span>Result<span class="touch-hint">: tap to play</span></span><a href="${address}" target="_blank">Open in a new tab</a></div>
<div class="stage" data-src="${address}" data-title="${title}"></div>
</div></div>`;
}

function tableHtml(this: Renderer, token: Tokens.Table): string {
  const labels = token.header.map(({ text }) => escapeAttribute(text.replaceAll('`', '')));
  let cell = 0;
  const table = usual.table
    .call(this, token)
    .replace(/<td/g, () => `<td data-label="${labels[cell++ % labels.length]}"`)
    .replace(/<th[^>]*><\/th>/g, '<td></td>');
  const isWordy = token.rows.flat().some(({ text }) => text.length > LONG_CELL);
  // A table that scrolls sideways needs a tabindex, so that the keyboard can scroll it too.
  return `<div class="table${isWordy ? ' wordy' : ''}" tabindex="0">${table}</div>`;
}

/** Renders the file `source`, whose path is relative to the project's folder `root`. */
export async function renderArticle(source: string, root: string): Promise<Article> {
  const files: SiteFile[] = [];
  const htmlOfCode = new Map<Token, string>();

  // Marked's renderer cannot wait for Shiki, so the code blocks are rendered before it runs.
  async function renderCodeBlocks<List extends Token[]>(tokens: List): Promise<List> {
    const blocks = codeBlocksIn(tokens);
    for (const [index, block] of blocks.entries()) {
      const name = `${posix.basename(placeOf(source)!, '.html')}-${index + 1}`;
      const result = liveResult(block, name, blocks, root);
      if (result && 'files' in result) files.push(...result.files);
      htmlOfCode.set(block.token, await codeHtml(block, result));
    }
    return tokens;
  }

  const relinked = (address: string): string | null => relink(address, source, root);
  const renderer: RendererObject = {
    link(token) {
      const href = relinked(token.href);
      return href
        ? usual.link.call(this, { ...token, href })
        : this.parser.parseInline(token.tokens);
    },
    image(token) {
      const href = relinked(token.href);
      return href ? usual.image.call(this, { ...token, href }) : escapeAttribute(token.text);
    },
    html: ({ text }) =>
      text.replace(/ (src|href)="([^"]*)"/g, (_, name: string, address: string) => {
        const href = relinked(address);
        return href ? ` ${name}="${href}"` : '';
      }),
    code: (token) => htmlOfCode.get(token)!,
    table: tableHtml,
  };
  const hooks = { processAllTokens: renderCodeBlocks };
  const marked = new Marked(gfmHeadingId(), { async: true, renderer, hooks });
  const html = await marked.parse(readFileSync(join(root, source), 'utf8'));
  return { html, headings: getHeadingList(), files };
}
