// Vue sets a custom element's properties, and guesses from the present value what an empty one
// means: where it finds a number it passes 0. A bare `hints` would then allow none, and so would
// `:undos="undefined"`. As attributes, such options arrive as they were written.

/** The little that is needed of Vue's syntax tree. */
interface TemplateNode {
  tag?: string;
  props?: (Attribute | Directive)[];
}

interface Attribute {
  name: string;
}

interface Directive {
  name: string;
  arg?: { content?: string; isStatic?: boolean };
  exp?: object;
  modifiers: unknown[];
}

export interface VueCompilerOptions {
  isCustomElement: (tag: string) => boolean;
  nodeTransforms: ((node: object, context: { inSSR: boolean }) => void)[];
}

/** What Vue's `.attr` modifier puts before a name. */
const AS_ATTRIBUTE = '^';

function forceAttribute(prop: Attribute | Directive, names: string[]): void {
  if (!('modifiers' in prop)) {
    if (names.includes(prop.name)) prop.name = AS_ATTRIBUTE + prop.name;
    return;
  }
  const { arg } = prop;
  const isPlainBinding = prop.name === 'bind' && prop.exp && !prop.modifiers.length;
  if (isPlainBinding && arg?.isStatic && arg.content && names.includes(arg.content)) {
    arg.content = AS_ATTRIBUTE + arg.content;
  }
}

/** Options for Vue's compiler, given each tag with the options that must be attributes. */
export function compilerOptionsFor(attributesByTag: Map<string, string[]>): VueCompilerOptions {
  function transform({ tag = '', props = [] }: TemplateNode, context: { inSSR: boolean }): void {
    const names = attributesByTag.get(tag);
    // A server writes nothing but attributes, and would write the prefix too.
    if (!names || context.inSSR) return;
    for (const prop of props) forceAttribute(prop, names);
  }
  return { isCustomElement: (tag) => attributesByTag.has(tag), nodeTransforms: [transform] };
}
