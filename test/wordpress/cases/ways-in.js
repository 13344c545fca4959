// Skins, the two texts, the day and links, by the block, the shortcode and pasted HTML.
import assert from 'node:assert/strict';
import { copied, openOnline, openSite, putOnline } from '../../demo/site.js';
import { assertFields } from '../../leaderboard/fields.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../../tooling/games.js';
import { part, play, read } from '../../tooling/pages.js';
import { assertPasted, COUPON, designGame } from '../../tooling/pasting.js';
import { importSource } from '../../tooling/source.js';
import { openEditor } from '../editor.js';
import { attributesOf, inShortcodeBlocks, newTab, publish, readPost } from '../people.js';
import { gameBlock, savePost } from '../tables.js';

const { shortcodeSnippet } = await importSource('src/authoring/snippets.ts');

const paragraph = (text) => `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;
const between = (blocks) => [paragraph('Before'), blocks, paragraph('After')].join('\n\n');

export const cases = {
  async "the builder's first snippet plays in a Custom HTML block, in both its forms"(t, site) {
    const editor = await newTab(t, site, 'editor');
    const plain = await publish(editor, site, between(''));
    for (const open of [openOnline, openSite]) {
      const builder = await open(t);
      await designGame(builder);
      const block = `<!-- wp:html -->\n${await copied(builder)}\n<!-- /wp:html -->`;
      const reader = await newTab(t, site);
      await putOnline(reader);
      await reader.goto((await publish(editor, site, between(block))).link);
      await assertPasted(reader, plain.link);
    }
  },

  async "an Author gives the block a skin, a text for a win, and the puzzle of the post's date"(
    t,
    site,
  ) {
    site.php(`update_option('timezone_string', 'Pacific/Auckland');`);
    t.after(() => site.php(`update_option('timezone_string', '');`));
    const author = await newTab(t, site, 'author');
    const editor = await openEditor(author, site);
    await editor.insert('2048');
    await editor.field('Skin').selectOption('Planets');
    await part(editor.canvas, 'tile').locator('img[src]').waitFor();
    await editor.unfold('Texts for a win and a loss', 'Size and rules');
    await editor.field('After a win').fill(COUPON);
    await editor.sidebar.getByRole('button', { name: 'Keep the puzzle' }).click();
    const date = await author.evaluate(
      `wp.data.select('core/editor').getEditedPostAttribute('date')`,
    );

    const reader = await newTab(t, site);
    await reader.goto(await editor.publish());
    const [attributes] = await attributesOf(reader);
    assertFields(attributes, { seed: date.slice(0, 10), timezone: 'Pacific/Auckland' });
    assert.match(attributes.palette, /board: #060719/);
    const picture = part(reader, 'tile').locator('img[src]');
    assert.ok(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)));

    assert.equal(await read(reader, 'win'), COUPON);
  },

  async 'a skin keeps the rules and the title, and a kind of game keeps the skin'(t, site) {
    const editor = await openEditor(await newTab(t, site, 'author'), site);
    const stored = async () => JSON.parse(/{.*}/.exec(await editor.content())[0]);
    await editor.insert('2048');
    await editor.field('Heading').fill('Mine');
    await editor.field('Kind of game').selectOption('Daily mini');
    await editor.field('Skin').selectOption('Garden');
    assertFields(await stored(), { heading: 'Mine', rows: 3, archive: 'on' });
    assert.match((await stored()).labels, /🌱/);
    await editor.field('Kind of game').selectOption('Free play');
    await editor.sidebar.getByRole('button', { name: 'Replace my changes' }).click();
    assertFields(await stored(), { heading: 'Garden', rows: undefined, seed: undefined });
  },

  async 'a coupon is in no excerpt, link preview or feed, and shows after a win'(t, site) {
    // Plugins for link previews take the text of the rendered post.
    site.addCode(
      t,
      `add_action('wp_head', fn() => printf('<meta property="og:description" content="%s">',
        esc_attr(wp_strip_all_tags(apply_filters('the_content', get_post()->post_content)))));`,
    );
    const builder = await openOnline(t);
    await designGame(builder);
    const attributes = { start: ABOUT_TO_WIN, win: COUPON };
    const editor = await newTab(t, site, 'editor');
    for (const game of [
      `<!-- wp:html -->\n${await copied(builder)}\n<!-- /wp:html -->`,
      gameBlock({ ...attributes, win: COUPON.replace('<b>', '&lt;b&gt;') }),
      inShortcodeBlocks(shortcodeSnippet({ attributes })),
    ]) {
      const { id, link, excerpt } = await publish(editor, site, between(game));
      const reader = await newTab(t, site);
      await putOnline(reader);
      await reader.goto(link);
      const feed = await (await fetch(`${site.url}/?feed=rss2&p=${id}&withoutcomments=1`)).text();
      const previews = {
        excerpt: excerpt.rendered,
        description: await reader.locator('[property="og:description"]').getAttribute('content'),
        feed: /<item>.*?<description>(.*?)<\/description>/s.exec(feed)[1],
      };
      for (const [name, text] of Object.entries(previews)) {
        assert.match(text, /Before/, name);
        assert.doesNotMatch(text, /SAVE/, name);
      }
      const coupon = reader.getByText(COUPON);
      await part(reader, 'board').waitFor();
      assert.equal(await coupon.isVisible(), false);
      await play(reader, 'ArrowLeft');
      await coupon.waitFor();
    }
  },

  async 'two blocks with one skin and different coupons are separate games'(t, site) {
    const author = await newTab(t, site, 'author');
    const released = { start: ABOUT_TO_WIN, storage: 'planets', win: 'OLD10' };
    const { id, link } = await publish(author, site, gameBlock(released).repeat(2));
    const reader = await newTab(t, site);
    await reader.goto(link);
    const [first, second] = [0, 1].map((index) =>
      reader.locator('.wp-block-game-2048-game').nth(index),
    );
    await play(first, 'ArrowLeft');
    await first.getByText('OLD10').waitFor();

    const editor = await openEditor(author, site, id);
    await editor.select(1);
    await editor.unfold('Texts for a win and a loss');
    await editor.field('After a win').fill('NEW20');
    await editor.update();
    await reader.reload();
    await first.getByText('OLD10').waitFor();
    assert.equal(await read(second, 'moves'), 0);
    assert.equal(await second.getByText('NEW20').isVisible(), false);
    await play(second, 'ArrowLeft');
    await second.getByText('NEW20').waitFor();
  },

  async 'two shortcodes have a palette each, and a text for a loss'(t, site) {
    const content = `[game-2048 palette="board: #345" start="${ABOUT_TO_LOSE}" lose="Try again -- 2x2"] [game-2048-viewer palette="board: #543"]`;
    const reader = await readPost(t, site, content);
    await play(reader, 'ArrowLeft');
    await reader.getByText('Try again -- 2x2').waitFor();
    const colours = await reader
      .locator('[part~=board]')
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).backgroundColor));
    assert.deepEqual(colours, ['rgb(51, 68, 85)', 'rgb(85, 68, 51)']);
  },

  async 'a game in a Query Loop shares its own post, and an old slug keeps a challenge'(t, site) {
    const { id, link } = savePost(site, '[game-2048 share]', {
      post_name: 'old',
      post_title: 'Loop',
    });
    const loop = `<!-- wp:query {"query":{"perPage":1,"postType":"post","search":"Loop"}} --><div>
      <!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->`;
    const reader = await newTab(t, site);
    await reader.goto(savePost(site, loop, { post_type: 'page' }).link);
    assert.equal(await read(reader, 'share'), link);

    site.php(`wp_update_post(['ID' => $data, 'post_name' => 'new']);`, id);
    const { headers } = await fetch(`${site.url}/?name=old&game-2048=1.a_b-c`, {
      redirect: 'manual',
    });
    assert.equal(headers.get('location'), `${link}&game-2048=1.a_b-c`);
  },
};
