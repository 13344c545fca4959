// Writes game-2048-element/react, /vue and /svelte from the manifest.
//
// @wc-toolkit/jsx-types 1.8 and custom-element-{vuejs,svelte}-integration do this job, but get
// these tags wrong. All three give a prop its getter's type, and so refuse rows="5". The first also
// refuses useRef's result as `ref`; the others wrap an event's type in a second CustomEvent, and
// know neither Vue's `onScore` nor Svelte 5's `onscore`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const lines = (items, write) => items.map(write).join('\n');
const comment = (text) => `/** ${text.replaceAll('\n', ' ')} */`;
const member = (name, type, description) => `  ${comment(description)}\n  '${name}'?: ${type};`;
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** What the frameworks have in common: each tag's options, and the type of a handler. */
function propsModule(elements, inputTypeOf) {
  const inputTypes = elements.flatMap((element) =>
    element.attributes.map((attribute) => inputTypeOf(element, attribute)),
  );
  const typeNames = new Set(inputTypes.join().match(/\b[A-Z]\w*/g));
  const options = (element) => `
export interface ${element.name}Options {
${lines(element.attributes, (option) => member(option.name, inputTypeOf(element, option), option.description))}
}`;
  return `import type { ${[...typeNames].join(', ')} } from '../element/options/readers.js';

export type Handler<Target, Heard> = (event: Heard & { currentTarget: Target }) => void;
${lines(elements, options)}
`;
}

function imports(elements) {
  const named = (suffix) => elements.map(({ name }) => name + suffix).join(', ');
  return `import type { ${named('')}, ${named('EventMap')} } from '../full.js';
import type { ${named('Options')}, Handler } from './props.js';`;
}

/** A tag's props: its options, a handler under each of an event's names, and those of any tag. */
function props(element, handlerNames, common) {
  const { name } = element;
  const handlers = ({ name: event, type, description }) =>
    lines(handlerNames(event), (prop) =>
      member(prop, `Handler<${name}, ${type.text}> | undefined`, description),
    );
  return `
interface ${name}Own extends ${name}Options {
${lines(element.events, handlers)}
}

export type ${name}Props = ${name}Own & Omit<${common}, keyof ${name}Own>;`;
}

const tags = (elements, typeOf, indent) =>
  lines(elements, ({ name, tagName, description }) =>
    lines([comment(description), `'${tagName}': ${typeOf(name)};`], (line) => indent + line),
  );

const reactTypes = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${imports(elements)}

type Common<Target> = DetailedHTMLProps<HTMLAttributes<Target>, Target> & {
  /** For React 18, which does not turn a custom element's \`className\` into this. */
  class?: string | undefined;
};
${lines(elements, (element) => props(element, (event) => [`on${event}`], `Common<${element.name}>`))}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags(elements, (name) => `${name}Props`, '      ')}
    }
  }
}

export {};
`;

const vueTypes = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
${imports(elements)}
import type { VueCompilerOptions } from './vue-compiler.js';

/** For Vue's template compiler: the tags are no components, and get options as they are written. */
export declare const compilerOptions: VueCompilerOptions;
${lines(elements, (element) => props(element, (event) => [`on${capitalised(event)}`], 'HTMLAttributes & PublicProps'))}

declare module 'vue' {
  interface GlobalComponents {
${tags(elements, (name) => `new () => ${name} & { $props: ${name}Props }`, '    ')}
  }
}

export {};
`;

const svelteTypes = (elements) => `import type { HTMLAttributes } from 'svelte/elements';
${imports(elements)}
${lines(elements, (element) => props(element, (event) => [`on${event}`, `on:${event}`], `HTMLAttributes<${element.name}>`))}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${tags(elements, (name) => `${name}Props`, '    ')}
  }
}

export {};
`;

function vueScript(elements) {
  const isGuessedAt = ({ type }) => /\b(number|boolean)\b/.test(type.text);
  const attributesByTag = elements.map(({ tagName, attributes }) => [
    tagName,
    attributes.filter(isGuessedAt).map(({ name }) => name),
  ]);
  return `import { compilerOptionsFor } from './vue-compiler.js';

export const compilerOptions = compilerOptionsFor(new Map(${JSON.stringify(attributesByTag)}));
`;
}

const ONLY_TYPES = '// Only types come from here.\nexport {};\n';

/** A plugin for the manifest's analyzer. */
export function frameworkTypes(folder) {
  // The manifest has each getter's type. A prop needs the setter's type, which accepts more.
  const setterTypes = new Map();
  const inputTypeOf = (element, { fieldName }) =>
    [element.name, 'BoardElement', 'CardElement']
      .map((owner) => setterTypes.get(`${owner}.${fieldName}`))
      .find(Boolean);

  return {
    name: 'framework-types',
    analyzePhase({ ts, node }) {
      if (!ts.isSetAccessor(node)) return;
      const key = `${node.parent.name.getText()}.${node.name.getText()}`;
      setterTypes.set(key, node.parameters[0].type.getText());
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      const elements = manifest.modules.flatMap((module) => module.declarations);
      const files = {
        'props.d.ts': propsModule(elements, inputTypeOf),
        'react.d.ts': reactTypes(elements),
        'react.js': ONLY_TYPES,
        'vue.d.ts': vueTypes(elements),
        'vue.js': vueScript(elements),
        'svelte.d.ts': svelteTypes(elements),
        'svelte.js': ONLY_TYPES,
      };
      mkdirSync(folder, { recursive: true });
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    },
  };
}
