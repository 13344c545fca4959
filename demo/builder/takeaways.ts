// The buttons with which an author takes the game away: as a snippet, a file or a link.
import { copy } from '../../src/extras/text-field/clipboard.js';
import { downloadLink } from '../downloads.js';
import { byId } from '../element.js';
import { toFragment, type Choices } from './choices.js';
import type { Game } from './game.js';
import { FILE_NAME } from './routes.js';
import { singleFile } from './single-file.js';
import type { SiteFiles } from './site-files.js';

/** Chat apps may cut a link that is longer than this. */
const LONG_LINK = 2000;

export async function downloadFile(game: Game, site: SiteFiles): Promise<void> {
  const status = byId('file-status');
  status.textContent = 'Making the file…';
  try {
    const page = new Blob([await singleFile(game, site)], { type: 'text/html' });
    downloadLink(URL.createObjectURL(page), FILE_NAME).click();
    status.textContent = `${FILE_NAME} is in your downloads. Open it to play.`;
  } catch (error) {
    status.textContent = (error as Error).message;
  }
}

export async function copyLink(choices: Choices, site: SiteFiles): Promise<void> {
  const link = new URL(toFragment(choices), location.href).href;
  const isCopied = await copy(link, document);
  byId('link-status').textContent = [
    isCopied ? 'Copied.' : 'The browser would not copy it. Copy it from the address bar.',
    !site.address &&
      'This builder is not online, so the link works only on your own computer or network.',
    link.length > LONG_LINK && 'The link is long, and a chat app may cut it short.',
  ]
    .filter(Boolean)
    .join(' ');
}
