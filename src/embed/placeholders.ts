import { createElement, type Embeddable } from './create.js';

/**
 * Up to this many DOM changes are checked one by one. For more, one search of the whole page is
 * cheaper.
 */
const FEW_CHANGES = 20;

const filled = new WeakSet<Element>();

function fill(placeholder: Element, kind: Embeddable): void {
  // A div whose game the host has taken out stays empty.
  const wasEmptied = filled.has(placeholder) && !placeholder.firstChild;
  filled.add(placeholder);
  if (wasEmptied || placeholder.querySelector(kind.tag)) return;
  const element = createElement(kind, (name) => placeholder.getAttribute(`data-${name}`));
  // Inside the element the fallback content is kept, but not shown.
  element.append(...placeholder.childNodes);
  placeholder.append(element);
}

function watch(kind: Embeddable): void {
  const marker = `data-${kind.tag}`;
  const selector = `div[${marker}]`;

  function fillWithin(root: ParentNode): void {
    for (const placeholder of root.querySelectorAll(selector)) fill(placeholder, kind);
  }

  function onChange({ target, addedNodes }: MutationRecord): void {
    // A router that morphs a page keeps the div, and puts the fallback back into it.
    if ((target as Element).matches?.(selector)) fill(target as Element, kind);
    if (addedNodes.length > FEW_CHANGES) return fillWithin(target as Element);
    for (const node of addedNodes as NodeListOf<Element>) {
      if (node.matches?.(selector)) fill(node, kind);
      else if (node.firstElementChild) fillWithin(node);
    }
  }

  fillWithin(document);
  new MutationObserver((changes) => {
    if (changes.length > FEW_CHANGES) fillWithin(document);
    else changes.forEach(onChange);
  }).observe(document, { subtree: true, childList: true, attributeFilter: [marker] });
}

/** Puts the element into each `<div data-TAG>`, also into those that a router or pop-up brings later. */
export function fillPlaceholders(kind: Embeddable): void {
  if (!customElements.get(kind.tag)) return;
  // While the page is still being parsed, a div may not have all of its fallback content yet.
  if (document.readyState !== 'loading') watch(kind);
  else document.addEventListener('DOMContentLoaded', () => watch(kind), { once: true });
}
