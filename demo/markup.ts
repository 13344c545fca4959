// Prints the markup of the page's own games, so that the example always matches what the page shows.
for (const box of document.querySelectorAll<HTMLElement>('[data-markup-of]')) {
  const shown = [...document.querySelectorAll(box.dataset.markupOf!)];
  box.textContent = shown
    .map(({ outerHTML }) => outerHTML.replace(/\s+/g, ' ').replaceAll('=""', ''))
    .join('\n\n');
}

export {};
