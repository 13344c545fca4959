import '../index.js';
import type { AllStrings, ExtraStrings } from '../element/language/en.js';
import { sharedLanguages } from '../element/plugin-registry.js';

/** Gives the page's games one of the package's own languages. */
export function provideLanguage(tag: string, texts: AllStrings | ExtraStrings): void {
  sharedLanguages().add(tag, texts, { isBuiltIn: true });
}
