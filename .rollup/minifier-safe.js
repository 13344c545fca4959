// WordPress plugins such as Autoptimize, WP Rocket and LiteSpeed Cache minify a site's scripts a
// second time, with pattern matching instead of a parser. These two build steps remove the syntax
// that they misread. test/hosts/minifiers.test.js checks the result.
import { tokenizer } from 'acorn';
import { transform } from 'esbuild';

/**
 * Compiles template literals into ordinary strings, because those minifiers remove spaces inside
 * nested ones. Each tagged template keeps one frozen array of strings, as Lit requires.
 */
export const compileTemplateLiterals = () => ({
  name: 'compile-template-literals',
  async renderChunk(code) {
    // The `iife` format keeps esbuild's helper variables out of the page's global scope.
    const options = { format: 'iife', supported: { 'template-literal': false } };
    return (await transform(code, options)).code;
  },
});

/** The tokens after which those minifiers know that a slash begins a regular expression. */
const SAFE_BEFORE_REGEXP = new Set('( [ { , ; : = ! ? && || return'.split(' '));

/**
 * Puts parentheses around a regular expression that follows any other token, such as `=>`.
 * This step has to run after terser, which would remove them again.
 */
export const parenthesizeRegExps = () => ({
  name: 'parenthesize-regexps',
  renderChunk(code) {
    let result = '';
    let copiedUpTo = 0;
    let previous = '';
    for (const { type, start, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
      const text = code.slice(start, end);
      if (type.label === 'regexp' && !SAFE_BEFORE_REGEXP.has(previous)) {
        result += `${code.slice(copiedUpTo, start)}(${text})`;
        copiedUpTo = end;
      }
      previous = text;
    }
    return result + code.slice(copiedUpTo);
  },
});
