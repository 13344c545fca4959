// The fixture is a post as plugin 1.0.0 saved it, and the attributes that 1.0.0 gave its readers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { AWKWARD_SEED } from '../../tooling/games.js';
import { openEditor } from '../editor.js';
import { attributesOf, newTab, publish } from '../people.js';

const { content, games } = JSON.parse(readFileSync('test/wordpress/post-1.0.0.json', 'utf8'));

export const cases = {
  async 'a post of the released block and shortcode opens unchanged, for readers and in the editor'(
    t,
    site,
  ) {
    const author = await newTab(t, site, 'author');
    const post = await publish(author, site, content);
    const reader = await newTab(t, site);
    await reader.goto(post.link);
    assert.deepEqual(await attributesOf(reader), games);

    const editor = await openEditor(author, site, post.id);
    await editor.select(1);
    await editor.unfold('Size and rules');
    const shown = { Seed: AWKWARD_SEED, 'Winning tile': '64', Theme: 'dark', Language: 'zh' };
    for (const [label, value] of Object.entries(shown)) {
      assert.equal(await editor.field(label).inputValue(), value, label);
    }
    assert.ok(await editor.field('Sound').isChecked());

    await editor.select(2);
    assert.ok(await editor.field('Daily game').isChecked());
    assert.ok(!(await editor.field('Sound').isChecked()));
    // The last shortcode has entities, which the Shortcode block of 6.1 decodes, plugin or not.
    const butLast = (post) => post.slice(0, post.lastIndexOf('<!-- wp:shortcode'));
    // WordPress 7 spells a backslash differently in a block's JSON.
    const saved = (await editor.content()).replaceAll('\\u005c', '\\\\');
    assert.equal(butLast(saved), butLast(content));
    assert.equal(await author.evaluate(`wp.data.select('core/editor').isEditedPostDirty()`), false);
  },
};
