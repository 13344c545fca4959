// Shows how a page's own games are written, so that the example cannot differ from what is seen.
for (const box of document.querySelectorAll<HTMLElement>('[data-markup-of]')) {
  const shown = [...document.querySelectorAll(box.dataset.markupOf!)];
  box.textContent = shown
    .map(({ outerHTML }) => outerHTML.replace(/\s+/g, ' ').replaceAll('=""', ''))
    .join('\n\n');
}

export {};
