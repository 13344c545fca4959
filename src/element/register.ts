import { pageRegistry, VERSION } from './plugin-registry.js';
import { warn } from './dom/warn.js';

/**
 * Whether the browser supports our styles. If it does not, the tag stays undefined, and shows the
 * host's fallback content.
 */
function canRun(): boolean {
  // A server may have a custom element registry. It draws nothing, so it needs no support for
  // styles.
  if (typeof ShadowRoot === 'undefined' || typeof window === 'undefined') return true;
  try {
    new CSSStyleSheet().replaceSync('');
    return (
      [document, ShadowRoot.prototype].every((root) => 'adoptedStyleSheets' in root) &&
      CSS.supports('container-type', 'size') &&
      CSS.supports('width', '1cqw') &&
      CSS.supports('width', '1lh')
    );
  } catch {
    return false;
  }
}

/** Defines a tag, unless there is no registry, as on a server, or the page has the tag already. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'object' || !canRun()) return;
  if (!customElements.get(tag)) {
    customElements.define(tag, element);
  } else if (tag === 'game-2048' && !pageRegistry()) {
    warn(
      `The page has another version than ${VERSION}, which came first and stays. Load only one.`,
    );
  }
}
