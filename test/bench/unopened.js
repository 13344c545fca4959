import { addPage, FULL, inPage } from './contenders.js';
import { keyCost } from './measure.js';
import { interleave, mapValues, report } from './report.js';
import { article, loadCosts } from './start.js';

const daily = (attributes) =>
  article(FULL, `<game-2048 seed="daily" since="2024-01-01" autofocus ${attributes}></game-2048>`);
const PAGES = { without: daily(''), with: daily('review archive') };

/** What the attributes `review` and `archive` cost a reader who opens neither. */
export async function unopened() {
  const loads = await loadCosts(11, PAGES);
  const presses = await interleave(
    7,
    mapValues(PAGES, (html) => () => inPage(addPage(html), {}, keyCost)),
  );
  const title = (action) =>
    `Main-thread time of a ${action}, with \`review\` and \`archive\` unopened`;
  return {
    load: report(title('page load'), loads, 'added ms', 'without').with,
    key: report(title('key press'), presses, 'ms', 'without').with,
  };
}
