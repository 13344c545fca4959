// The builder's own site, as the source of the script and of the skins' pictures.
import { element } from '../element.js';

/** builder/packed-files.js defines this. It has each file as a data: URL, by its path. */
declare const packedFiles: Record<string, string>;

export interface SiteFiles {
  /** The site's folder; null if readers cannot reach it. */
  address: string | null;
  /** One of its files, as a data: address. */
  pack(path: string): Promise<string>;
}

const NOT_PUBLIC =
  /^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

export function publicFolderOf(page: string): string | null {
  const { protocol, hostname, origin, pathname } = new URL('.', page);
  return /^https?:$/.test(protocol) && !NOT_PUBLIC.test(hostname) ? origin + pathname : null;
}

export function siteFiles(): SiteFiles {
  let loading: Promise<unknown> | undefined;
  const load = (): Promise<unknown> =>
    new Promise((onload, reject) => {
      function onerror(): void {
        loading = undefined;
        reject(
          new Error(
            'The game could not be fetched from this site. Check your connection, and try again.',
          ),
        );
      }
      document.head.append(element('script', { src: 'builder/packed-files.js', onload, onerror }));
    });
  return {
    address: publicFolderOf(location.href),
    async pack(path) {
      await (loading ??= load());
      return packedFiles[path] ?? path;
    },
  };
}
