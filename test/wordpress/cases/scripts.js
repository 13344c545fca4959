// Which scripts a page loads.
import assert from 'node:assert/strict';
import { part } from '../../tooling/pages.js';
import { newTab } from '../people.js';
import { gameBlock, savePost } from '../tables.js';

const SMALL = 'game-2048.min.js';
const FULL = 'game-2048-full.min.js';

/** The plugin's script tags on a post, and their files. */
async function scriptsOf(site, content) {
  const page = await (await fetch(savePost(site, content).link)).text();
  const found = [...page.matchAll(/<script [^>]*plugins\/game-2048-element\/([^?]+)[^>]*>/g)];
  return { page, tags: found.map(([tag]) => tag), files: found.map(([, file]) => file) };
}

export const cases = {
  async 'a page loads the smallest set of scripts that its games need'(t, site) {
    const expected = {
      'No game': [],
      '[game-2048 win="Cake" share=off hints=0 lang=zh]': [SMALL],
      [gameBlock({ stats: false })]: [SMALL],
      '[game-2048 lang="pt_BR"] [game-2048 lang=DE] [game-2048 lang=nl]': [
        'locales/pt.min.js',
        'locales/de.min.js',
        SMALL,
      ],
      '[game-2048 lang=de] [game-2048 share]': [FULL],
      '[game-2048 hints=3]': [FULL],
      [gameBlock({ stats: true })]: [FULL],
      '[game-2048 seed=daily since=2026-01-01 archive]': [FULL],
      '[game-2048 review]': [FULL],
      '[game-2048 scores]': [FULL],
      '[game-2048] [game-2048-viewer]': [FULL],
      '[game-2048] <div data-game-2048 data-share="on"></div>': [FULL],
    };
    for (const [content, files] of Object.entries(expected)) {
      const loaded = await scriptsOf(site, content);
      assert.deepEqual(loaded.files, files, content);
      for (const tag of loaded.tags) {
        assert.match(tag, / data-noptimize="1" data-no-minify="1" data-no-optimize="1"/);
        assert.match(tag, / defer\b/);
      }
    }
  },

  async "a game speaks the site's language from that language's script"(t, site) {
    site.addCode(t, `add_filter('locale', fn() => 'de_DE');`);
    assert.deepEqual((await scriptsOf(site, '[game-2048]')).files, ['locales/de.min.js', SMALL]);
    const reader = await newTab(t, site);
    await reader.goto(savePost(site, '[game-2048]').link);
    await part(reader, 'new-game').getByText('Neues Spiel').waitFor();
  },

  async "a theme's use of the handle game-2048 keeps working"(t, site) {
    const inTheme = (t, code) =>
      site.addCode(t, `add_action('wp_enqueue_scripts', function () { ${code} });`);

    await t.test('an inline script', async (t) => {
      inTheme(t, `wp_add_inline_script('game-2048', 'var listens = " src=";', 'before');`);
      const { page, files } = await scriptsOf(site, '[game-2048]');
      assert.deepEqual(files, [SMALL]);
      assert.match(page, /var listens = " src=";/);
    });
    for (const code of [
      `wp_enqueue_script('game-2048');`,
      `wp_enqueue_script('follower', '/follower.js', ['game-2048']);`,
    ]) {
      await t.test(code, async (t) => {
        inTheme(t, code);
        assert.deepEqual((await scriptsOf(site, '[game-2048 lang=de]')).files, [FULL]);
      });
    }
  },
};
