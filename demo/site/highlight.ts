import { bundledLanguages, codeToHtml, type ShikiTransformer } from 'shiki';

/** Tells the stylesheet how far each line is indented, so that a wrapped line goes on below its start. */
const indents: ShikiTransformer = {
  line(node, number) {
    const indent = this.source.split('\n')[number - 1].search(/\S/);
    if (indent > 0) node.properties.style = `--indent:${indent}ch`;
  },
};

/** A `<pre>` with the code in a light and a dark set of colours. An unknown language stays plain. */
export async function highlight(code: string, language: string): Promise<string> {
  const html = await codeToHtml(code, {
    lang: language in bundledLanguages ? language : 'text',
    themes: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    defaultColor: false,
    tabindex: false,
    // Shiki would stop colouring a line after half a second, so a busy machine would build another site.
    tokenizeTimeLimit: 0,
    transformers: [indents],
  });
  // A long line should wrap between the parts of `a.b(c)`, rather than in the middle of a name.
  return html.replace(/>[^<]+/g, (text) =>
    text.replace(/(?<=\.)(?=[a-z]{5}|$)|(?<=\()/gi, '<wbr>'),
  );
}
