import type { Block, Name } from './block.js';
import { h } from './globals.js';

const { useEffect, useRef } = wp.element;

/** A preview saves nothing, takes no keys and stands still. */
const NOT_IN_A_PREVIEW = ['storage', 'keys', 'autofocus', 'autoplay'];

function createElement(tag: string): HTMLElement {
  // The element is made in this document, because the editor may draw the post in an iframe without the script.
  const element = document.createElement(tag);
  element.setAttribute('storage', 'off');
  // An inert element lets clicks select the block, and arrow keys move the editor's caret.
  element.inert = true;
  element.style.margin = 'auto';
  return element;
}

function update(element: Element, block: Block): void {
  for (const name of block.kind.attributes as Name[]) {
    if (NOT_IN_A_PREVIEW.includes(name)) continue;
    // A half-typed value is left out, because the element would warn of it in the console at each key.
    const text = block.problem(name) ? null : block.rendered(name);
    if (text === null) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

/** The real element. It is kept from change to change, so that typing does not deal new tiles. */
export function Preview({ block }: { block: Block }): object {
  const holder = useRef<HTMLElement>(null);
  useEffect(() => {
    const shown = holder.current!.firstElementChild;
    const element = shown ?? createElement(block.kind.tag);
    update(element, block);
    if (!shown) holder.current!.append(element);
  }, [block]);

  const colors = Object.entries(block.colors).map(([name, color]) => [
    `--game-2048-${name}`,
    color,
  ]);
  // Readers get the site's language, which need not be the editor's.
  const lang = game2048Site.locale.replaceAll('_', '-');
  return h('div', { ref: holder, lang, style: Object.fromEntries(colors) as object });
}
