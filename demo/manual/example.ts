// Runs first in the page of each live example, and fits that page into the manual.
import { element } from '../element.js';
import { prefixStorage } from './prefixed-storage.js';

prefixStorage(`example:${document.currentScript!.dataset.example}:`);

const root = document.documentElement;
if (parent !== window) {
  root.classList.add('framed');
  // The target is '*' because a page on a disk has no origin. The height is no secret.
  const reportHeight = (): void => parent.postMessage({ height: root.offsetHeight + 1 }, '*');
  new ResizeObserver(reportHeight).observe(root);
}

// An example's links lead to pages of an imaginary site, so a note takes the place of following one.
const note = element('p', { className: 'link-note' });
note.setAttribute('role', 'status');
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a[href]:not([href^="#"])');
  if (!link) return;
  event.preventDefault();
  note.textContent = `On your site, this link leads to ${link.getAttribute('href')}.`;
  document.body.append(note);
});

// The game in embed.html must let a thumb scroll past it too, so it gets the same stylesheet.
const stylesheet = document.querySelector('link[href$="example.css"]') as HTMLLinkElement;
document.addEventListener(
  'load',
  ({ target }) => {
    const page = (target as HTMLIFrameElement).contentDocument;
    if (!page || parent === window) return;
    page.documentElement.classList.add('framed');
    page.head.append(element('link', { rel: 'stylesheet', href: stylesheet.href }));
  },
  true,
);
