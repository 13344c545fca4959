// Skins, the two texts, the day and links, by the block, the shortcode and pasted HTML.
import assert from 'node:assert/strict';
import { copied, openOnline, openSite, putOnline } from '../../demo/site.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../../tooling/games.js';
import { part, play, read } from '../../tooling/pages.js';
import { assertPasted, COUPON, designGame } from '../../tooling/pasting.js';
import { openEditor } from '../editor.js';
import { attributesOf, newTab, publish, readPost } from '../people.js';
import { savePost } from '../tables.js';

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
    const [{ seed, timezone, palette }] = await attributesOf(reader);
    assert.deepEqual([seed, timezone], [date.slice(0, 10), 'Pacific/Auckland']);
    assert.match(palette, /board: #060719/);
    const picture = part(reader, 'tile').locator('img[src]');
    assert.ok(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)));

    const coupon = reader.locator('[slot=win]');
    assert.deepEqual([await coupon.textContent(), await coupon.isVisible()], [COUPON, false]);
    await reader.locator('game-2048').evaluate((game, start) => (game.start = start), ABOUT_TO_WIN);
    await play(reader, 'ArrowLeft');
    await coupon.waitFor();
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
