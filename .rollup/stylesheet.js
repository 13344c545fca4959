import { bundle } from 'lightningcss';

/** Lets a module import a stylesheet, with all that it imports, as one minified string. */
export const stylesheet = () => ({
  name: 'stylesheet',
  load(id) {
    if (!id.endsWith('.css')) return null;
    const { code } = bundle({ filename: id, minify: true });
    return `export default ${JSON.stringify(code.toString())};`;
  },
});
