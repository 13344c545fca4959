// A translation of the installed plugin, from the texts that a translator's tool would find in it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const DOMAIN = 'game-2048-element';
const LOCALE = 'de_DE';

/** Such tools take only a call of this very name, with the text and the domain written out. */
const CALL = new RegExp(`\\b__\\(\\s*(['"])(.+?)\\1,\\s*['"]${DOMAIN}['"]`, 'g');

const WRITE_MO = `$mo = new \\MO();
foreach ($data['entries'] as $entry) $mo->add_entry($entry);
$mo->export_to_file($data['file']);`;

/** The whole of the made-up language. */
export const marked = (text) => `⟦${text}⟧`;

const textsIn = (code) => [...code.matchAll(CALL)].map(([, , text]) => text.replaceAll('\\', ''));

const entry = (singular, context) => ({ singular, context, translations: [marked(singular)] });

/** Until the test ends, the site is in German, for which it has only these texts. */
export function translateSite(t, site) {
  const plugin = join(site.root, 'wp-content/plugins', DOMAIN);
  const target = join(site.root, 'wp-content/languages/plugins', `${DOMAIN}-${LOCALE}`);
  const filesOf = (ending) =>
    readdirSync(plugin, { recursive: true })
      .filter((file) => file.endsWith(ending))
      .map((file) => readFileSync(join(plugin, file), 'utf8'));

  const entries = [
    ...filesOf('.php')
      .flatMap(textsIn)
      .map((text) => entry(text)),
    ...filesOf('block.json')
      .map((json) => JSON.parse(json))
      .flatMap((block) => ['title', 'description'].map((key) => entry(block[key], `block ${key}`))),
  ];
  site.php(WRITE_MO, { entries, file: `${target}.mo` });

  const texts = filesOf('editor.js')
    .flatMap(textsIn)
    .map((text) => [text, [marked(text)]]);
  const messages = { '': { domain: 'messages' }, ...Object.fromEntries(texts) };
  const hash = createHash('md5').update('editor.js').digest('hex');
  writeFileSync(`${target}-${hash}.json`, JSON.stringify({ locale_data: { messages } }));

  site.addCode(t, `add_filter('locale', fn() => '${LOCALE}');`);
}
