import '../index.js';
import type { AllStrings } from '../element/language/en.js';
import { sharedSeam } from '../element/seam.js';

/** Gives the page's games one of the package's own languages. */
export function provideLanguage(tag: string, texts: AllStrings): void {
  sharedSeam().languages.add(tag, texts, { isBuiltIn: true });
}
