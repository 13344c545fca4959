// The search box, which reads the index that Pagefind made when the site was built.
import { byId, element } from '../element.js';

/** A section of a page that matches. Its `excerpt` is escaped HTML, with the matches in `<mark>`. */
interface Section {
  url: string;
  title: string;
  excerpt: string;
  weighted_locations: { balanced_score: number }[];
}

interface FoundPage {
  meta: { title: string };
  sub_results: Section[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<FoundPage> }[] }>;
}

const MOST_PAGES = 8;
const MOST_SECTIONS = 2;

let library: Promise<Pagefind> | undefined;

async function loadPagefind(): Promise<Pagefind> {
  const folder = new URL('.', location.href);
  const pagefind = (await import(`${folder}search/pagefind.js`)) as Pagefind;
  await pagefind.options({ baseUrl: folder.pathname, excerptLength: 18 });
  return pagefind;
}

const weightOf = (section: Section): number =>
  section.weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);

function itemsOf({ meta, sub_results }: FoundPage): HTMLElement[] {
  const best = sub_results.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_SECTIONS);
  return best.map(({ url, title, excerpt }) => {
    const place = title === meta.title ? title : `${meta.title} › ${title}`;
    const text = element('span', { innerHTML: excerpt });
    return element('li', {}, element('a', { href: url }, element('b', {}, place), text));
  });
}

async function find(query: string): Promise<{ summary: string; items: HTMLElement[] }> {
  try {
    const { results } = await (await (library ??= loadPagefind())).search(query);
    const pages = await Promise.all(results.slice(0, MOST_PAGES).map((each) => each.data()));
    const items = pages.flatMap(itemsOf);
    const count = items.length === 1 ? '1 result' : `${items.length || 'No'} results`;
    return { summary: `${count} for “${query}”`, items };
  } catch {
    library = undefined;
    const summary =
      location.protocol === 'file:'
        ? 'Search works only when this site is opened from a web server.'
        : 'The search index could not be loaded. Check your connection, and reload the page.';
    return { summary, items: [] };
  }
}

export function startSearch(): void {
  const form = byId('search');
  const found = byId('found');
  const input = form.querySelector('input')!;
  const links = (): HTMLAnchorElement[] => [...found.querySelectorAll('a')];

  async function search(): Promise<void> {
    const query = input.value.trim();
    if (!query) return void (found.hidden = true);
    found.hidden = false;
    const { summary, items } = await find(query);
    // The reader may have typed on while this search ran.
    if (query !== input.value.trim()) return;
    found.querySelector('p')!.textContent = summary;
    found.querySelector('ol')!.replaceChildren(...items);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      input.focus();
      found.hidden = true;
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops: HTMLElement[] = [input, ...links()];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  }

  input.addEventListener('input', () => void search());
  input.addEventListener('focus', () => (found.hidden = !input.value.trim()));
  form.addEventListener('keydown', onKey);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void search().then(() => links()[0]?.focus());
  });
  // The results close when one is chosen, and when the reader turns to something else.
  found.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a')) found.hidden = true;
  });
  for (const type of ['click', 'focusin']) {
    addEventListener(type, ({ target }) => {
      if (!form.contains(target as Node)) found.hidden = true;
    });
  }
}
