import { readFileSync } from 'node:fs';

/** Puts the script into its page, so that a host has only one file to upload. */
export const inlineInto = (page) => ({
  name: 'inline-into-page',
  generateBundle(_, bundle) {
    const { code } = bundle['embed.js'];
    if (/<\/?script/i.test(code))
      this.error('The script cannot be inlined: it holds a script tag.');
    delete bundle['embed.js'];
    const html = readFileSync(page, 'utf8');
    const source = html.replace('<script src="embed.js">', () => `<script>${code}`);
    this.emitFile({ type: 'asset', fileName: 'embed.html', source });
  },
});
