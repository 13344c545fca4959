import { readFileSync } from 'node:fs';

/** The code blocks under a heading of a Markdown file, so that tests run the docs' own text. */
export function codeBlocks(file, heading) {
  const sections = readFileSync(file, 'utf8').split(/^#{1,3} /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`${file} has no heading "${heading}".`);
  return [...section.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, code]) => code);
}
