import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

/** A TypeScript module that is in no build, such as the site's. The path is from the project's root. */
export const importSource = (path) => tsImport(pathToFileURL(path).href, import.meta.url);
