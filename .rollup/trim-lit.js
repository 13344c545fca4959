import MagicString from 'magic-string';
import ts from 'typescript';

/**
 * The parts of Lit that the element never reaches, and that a bundler cannot drop because they
 * are members of classes in use. Each entry is how a class member or a statement begins.
 * Only the standalone script is trimmed; the ES modules use the host's own Lit.
 */
const UNUSED = {
  'css-tag.js': {
    'static styles': [
      'export const supportsAdoptingStyleSheets',
      'export const getCompatibleStyle',
    ],
  },
  'reactive-element.js': {
    'reactive properties': [
      'static get observedAttributes',
      'static createProperty',
      'static getPropertyDescriptor',
      'static getPropertyOptions',
      'static __prepare',
      'static finalize(',
      'static __attributeNameForProperty',
      '__saveInstanceProperties',
      '__propertyToAttribute',
      '_$attributeToProperty',
      '_$changeProperty',
      'attributeChangedCallback',
      'this.__saveInstanceProperties',
      'this.__instanceProperties',
      'this.__reflectingPropert',
      'this._$changedProperties = ',
      'if (name !== undefined)',
      'if (this.__instanceProperties)',
      'const elementProperties',
      'if (elementProperties.size',
      'const { is, defineProperty',
      'const trustedTypes',
      'const emptyStringForBooleanAttribute',
      'Symbol.metadata',
      'global.litPropertyMetadata',
      'ReactiveElement[JSCompiler_renameProperty',
    ],
    'static styles': [
      'import { getCompatibleStyle',
      'static finalizeStyles',
      'adoptStyles(',
      'ReactiveElement.elementStyles',
    ],
    decorators: ['static addInitializer', 'this.constructor._initializers'],
    'late or removed controllers': ['removeController', 'if (this.renderRoot !== undefined &&'],
    'delayed updates': ['if (result != null)'],
    'version lists': ['(global.reactiveElementVersions'],
    polyfills: ['const polyfillSupport', 'polyfillSupport?.('],
  },
  'lit-element.js': {
    'reactive properties': ["LitElement['_$litElement$']", 'LitElement[JSCompiler_renameProperty'],
    'static styles': ['createRenderRoot'],
    'version lists': ['(global.litElementVersions'],
    'async directives': [
      'this.__childPart = undefined',
      'connectedCallback',
      'disconnectedCallback',
      'if (!this.hasUpdated)',
    ],
    polyfills: ['const polyfillSupport', 'polyfillSupport?.(', 'global.litElementHydrateSupport'],
  },
  'lit-html.js': {
    directives: [
      'let currentDirective',
      'const nextDirectiveConstructor',
      'if (currentDirective',
      'if (value === noChange)',
      'if (v === noChange)',
      'if (newListener === noChange)',
      'this.type = ',
      'this._$parent = ',
    ],
    'version lists': ['(global.litHtmlVersions'],
    'async directives': [
      'get _$isConnected',
      'setConnected',
      'this.__isConnected',
      'this._$disconnectableChildren',
      'this._$notifyConnectionChanged',
      'get parentNode',
      'get startNode',
      'get endNode',
      'get tagName',
    ],
    'bindings in comments, raw text and tags': [
      'if (rawTextElement.test(',
      'if (name.startsWith(marker))',
      'if (templatePart.type === ELEMENT_PART)',
      'while ((i = node.data.indexOf(',
    ],
    'svg and mathml templates': ['if (type === SVG_RESULT'],
    polyfills: ['const polyfillSupport', 'polyfillSupport?.('],
  },
};

/** Takes Lit's readable build, and leaves out its development checks and the parts above. */
export const trimLit = () => ({
  name: 'trim-lit',
  transform(source, id) {
    const file = /node_modules.*[\\/]development[\\/]([\w-]+\.js)$/.exec(id)?.[1];
    if (!file) return null;
    const code = source.replace(/^(const (DEV_MODE|ENABLE_\w+) =) true/gm, '$1 false');
    const starts = Object.values(UNUSED[file] ?? {}).flat();
    const missing = new Set(starts);
    const output = new MagicString(code);

    const visit = (node) => {
      const isPart = ts.isStatement(node) || ts.isClassElement(node);
      const start = isPart && starts.find((text) => code.startsWith(text, node.getStart()));
      if (!start) return void ts.forEachChild(node, visit);
      missing.delete(start);
      output.overwrite(node.getStart(), node.end, ';');
    };
    visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));

    if (missing.size) this.error(`Lit has changed: ${file} has no "${[...missing].join('", "')}".`);
    return { code: output.toString(), map: null };
  },
});
