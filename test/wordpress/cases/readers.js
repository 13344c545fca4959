// What readers get: pages, excerpts, feeds and shared links.
import assert from 'node:assert/strict';
import { codeBlocks } from '../../tooling/docs.js';
import { ABOUT_TO_LOSE, PAIR } from '../../tooling/games.js';
import { assertPlays, part, play, read } from '../../tooling/pages.js';
import { attributesOf, inShortcodeBlocks, newTab, publish, readPost } from '../people.js';
import { importSource } from '../../tooling/source.js';

const { divSnippet } = await importSource('src/authoring/snippets.ts');

const [DIV] = codeBlocks('docs/recipes.md', 'A div');

const boxesOf = (page) =>
  page
    .locator('game-2048, game-2048-viewer')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

/** Loses the first game of a page, and gives the link in what Share copies. */
async function loseAndShare(page) {
  await play(page, 'ArrowLeft');
  await part(page, 'share').click();
  await part(page, 'message').getByText('Copied').waitFor();
  return /http\S+/.exec(await page.evaluate('navigator.clipboard.readText()'))[0];
}

export const cases = {
  async 'a page without a game loads no script'(t, site) {
    const reader = await readPost(t, site, '<p>No game here.</p>');
    assert.doesNotMatch(await reader.content(), /game-2048/);
  },

  async "the docs' listener hears the score, also of a game restored after a reload"(t, site) {
    const [listener] = codeBlocks('docs/wordpress.md', 'Show the score in your post');
    const content = `${inShortcodeBlocks(`[game-2048 start="${PAIR}"]`)}<!-- wp:html -->${listener}<!-- /wp:html -->`;
    const post = await publish(await newTab(t, site, 'admin'), site, content);
    const reader = await newTab(t, site);
    await reader.goto(post.link);
    await assertPlays(reader);
    assert.equal(await reader.locator('#points').innerText(), '4');
    await reader.reload();
    await reader.locator('#points', { hasText: '4' }).waitFor();
  },

  async 'nothing shifts when the script arrives, and the fallback text is neutral'(t, site) {
    const content = `<!-- wp:game-2048/game /-->${inShortcodeBlocks('[game-2048-viewer start="2 0 0/0 0 0/0 0 0"]', '[game-2048]')}`;
    const reader = await readPost(t, site, content, { viewport: { width: 360, height: 700 } });
    await part(reader, 'board').waitFor();
    const boxes = await boxesOf(reader);
    await reader.route('**/game-2048*.min.js*', (route) => route.fulfill({ body: '' }));
    await reader.reload();
    assert.deepEqual(await boxesOf(reader), boxes);
    assert.deepEqual(await reader.locator('game-2048, game-2048-viewer').allInnerTexts(), [
      'The game 2048',
      'A game of 2048',
      'The game 2048',
    ]);
  },

  async 'no excerpt or feed reads "needs JavaScript"'(t, site) {
    const builderDiv = /<div.*<\/div>/s.exec(divSnippet({ attributes: {} }, '/'))[0];
    const content = `<p>Excerpt.</p>${builderDiv}${DIV}[game-2048] [game-2048-viewer]<!-- wp:game-2048/game /-->`;
    const author = await newTab(t, site, 'author');
    const { excerpt } = await publish(author, site, content);
    assert.match(excerpt.rendered, /Excerpt\..*2048/s);
    assert.doesNotMatch(excerpt.rendered, /JavaScript|game-2048/);
    const feed = await (await author.request.get(`${site.url}/?feed=rss2`)).text();
    assert.match(feed, /The game 2048<\/game-2048>/);
    assert.doesNotMatch(feed, /JavaScript/);
  },

  async "the docs' div survives an Author's post"(t, site) {
    const reader = await readPost(t, site, `${DIV}<p>[game-2048 storage=off]</p>`);
    assert.deepEqual((await attributesOf(reader))[0], { seed: 'hello', sound: 'on' });
  },

  async 'a shared link is a challenge on the post, also from a list of posts and through a redirect'(
    t,
    site,
  ) {
    const permalinks = (structure) =>
      site.php(
        `$wp_rewrite->set_permalink_structure($data); flush_rewrite_rules(false);`,
        structure,
      );
    const content = inShortcodeBlocks(`[game-2048 start="${ABOUT_TO_LOSE}" share]`);
    const post = await publish(await newTab(t, site, 'author'), site, content);
    const permissions = ['clipboard-read', 'clipboard-write'];
    const player = await newTab(t, site, null, { permissions });
    await player.goto(post.link);
    const link = await loseAndShare(player);
    assert.equal(link, `${post.link}&game-2048=${await read(player, 'replay')}`);

    const friend = await newTab(t, site, null, { permissions });
    await friend.goto(link);
    await part(friend, 'caption').getByText('To beat').waitFor();
    assert.equal(await read(friend, 'currentSeed'), await read(player, 'currentSeed'));

    t.after(() => permalinks(''));
    permalinks('/index.php/%post_id%/');
    await friend.goto(link);
    assert.equal(friend.url().split('?')[0], `${site.url}/index.php/${post.id}/`);
    await part(friend, 'caption').getByText('To beat').waitFor();

    // Some themes list only excerpts, so the list is a page's own.
    site.php(
      `wp_insert_post(['post_type' => 'wp_template', 'post_name' => 'home', 'post_status' => 'publish', 'post_content' => $data]);
      wp_set_object_terms(get_page_by_path('home', OBJECT, 'wp_template')->ID, get_stylesheet(), 'wp_theme');`,
      '<!-- wp:query {"query":{"perPage":1,"inherit":false}} --><div><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->',
    );
    await friend.goto(site.url);
    assert.ok(
      (await loseAndShare(friend)).startsWith(`${site.url}/index.php/${post.id}/?game-2048=`),
    );
  },
};
