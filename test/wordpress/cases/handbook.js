// What the plugin handbook asks for. Any deprecation warning fails the test in which it is logged.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { part } from '../../tooling/pages.js';
import { openEditor } from '../editor.js';
import { newTab, publish, readPost } from '../people.js';
import { marked, translateSite } from '../translation.js';

const FROM_WORDPRESS =
  /^(Advanced$|Additional CSS|Separate multiple classes|Skip to|Information notice)/;

const isDeferred = (page) => page.locator('#game-2048-js').evaluate(({ defer }) => defer);

/** The texts in the sidebar that have letters, except the names of languages. */
const textsIn = (sidebar) =>
  sidebar.locator('.block-editor-block-inspector').evaluate((inspector) => {
    const walker = document.createTreeWalker(inspector, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const isLanguage = parentElement.matches('select:has([value=fr]) :not([value=""])');
      if (/\p{L}/u.test(data) && !isLanguage && !parentElement.matches('textarea'))
        texts.push(data);
    }
    return texts;
  });

export const cases = {
  async 'the script is deferred, unless another must run after it'(t, site) {
    const reader = await readPost(t, site, '[game-2048]');
    assert.equal(await isDeferred(reader), true);

    const followers = {
      inline: `wp_add_inline_script('game-2048', 'void 0');`,
      dependent: `wp_enqueue_script('follower', '/wp-includes/js/comment-reply.js', ['game-2048'], false, true);`,
    };
    for (const [name, code] of Object.entries(followers)) {
      await t.test(name, async (t) => {
        site.addCode(t, `add_action('wp_enqueue_scripts', function () { ${code} });`);
        await reader.reload();
        assert.equal(await isDeferred(reader), false);
      });
    }
  },

  'readme.txt agrees with the plugin and the package'(t, site) {
    const installed = (file) =>
      readFileSync(join(site.root, 'wp-content/plugins/game-2048-element', file), 'utf8');
    const header = (file, name) => new RegExp(`${name}: +(.+)`).exec(installed(file))[1];
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    assert.equal(header('readme.txt', 'Stable tag'), version);
    assert.equal(header('game-2048.php', 'Version'), version);
    assert.ok(installed('readme.txt').includes(`= ${version} =`), 'the changelog has this version');
    for (const name of ['Requires at least', 'Requires PHP', 'License']) {
      assert.equal(header('readme.txt', name), header('game-2048.php', name));
    }
  },

  "the PHP has no SQL that SQLite lacks, and tells Plugin Check why a message isn't escaped"() {
    const folder = 'src/wordpress/includes';
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.php'));
    const code = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('');
    const onEveryDatabase = code.replace(/instanceof \\mysqli \? '[^']*'/g, '');
    assert.doesNotMatch(
      onEveryDatabase,
      /LAST_INSERT_ID|FOR UPDATE|FORCE INDEX|CONSISTENT SNAPSHOT/,
    );
    const throwsWithVariables = code.match(/.*\n\t+throw [\w ]+\(.*\$.*/g);
    for (const lines of throwsWithVariables) assert.match(lines, /ExceptionNotEscaped -- \w/);
  },

  async 'every text can be translated, and the game speaks the language of the site'(t, site) {
    translateSite(t, site);
    const author = await newTab(t, site, 'author');
    const post = await publish(
      author,
      site,
      '<!-- wp:game-2048/game {"seed":"daily","scores":"day"} /--><!-- wp:game-2048/viewer /-->',
    );
    for (const text of ['The game 2048', 'A game of 2048']) {
      assert.ok(post.content.rendered.includes(marked(text)), text);
    }

    const editor = await openEditor(author, site, post.id);
    await part(editor.canvas, 'new-game').getByText('Neues Spiel').waitFor();
    const panels = ['Words and pictures on the tiles', 'Colors'];
    for (const [index, own] of [
      [...panels, 'Size and rules', 'Texts for a win and a loss', 'Score table'],
      panels,
    ].entries()) {
      await editor.select(index);
      await editor.unfold(...own.map(marked), 'Advanced');
      const texts = await textsIn(editor.sidebar);
      assert.ok(texts.includes(marked('Heading')));
      assert.deepEqual(
        texts.filter((text) => !/^⟦.*⟧$/.test(text) && !FROM_WORDPRESS.test(text)),
        [],
      );
    }
  },
};
