import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';

/** Packs the block's editor script, the plugin's other files and the built game into one zip. */
export const wordpressZip = (version) => ({
  name: 'wordpress-zip',
  async generateBundle(_, bundle) {
    const { GAME, VIEWER } = await import(pathToFileURL('dist/esm/embed/kinds.js'));
    let php = readFileSync('src/wordpress/game-2048.php', 'utf8').replaceAll('{version}', version);
    for (const { tag, attributes } of [GAME, VIEWER]) {
      php = php.replace(`{${tag}}`, attributes.join(' '));
    }
    const files = {
      'game-2048.php': Buffer.from(php),
      'block.json': readFileSync('src/wordpress/block.json'),
      'editor.js': Buffer.from(bundle['editor.js'].code),
      'game-2048.js': readFileSync('dist/game-2048-full.js'),
      LICENSE: readFileSync('LICENSE'),
    };
    delete bundle['editor.js'];
    const source = zipSync({ 'game-2048-element': files });
    this.emitFile({ type: 'asset', fileName: 'game-2048-wordpress.zip', source });
  },
});
