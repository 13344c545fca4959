// The builder's first snippet, pasted unchanged into real blogs. WordPress has its own tests.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { needs } from '../tooling/browsers.js';
import { assertPasted, designGame } from '../tooling/pasting.js';
import { part } from '../tooling/pages.js';
import { copied, FOLDER, ONLINE, openOnline, openSite, PHONE, pasteInto, SCRATCH } from './site.js';

const page = (content) => `<!doctype html><meta charset="utf-8"><article>${content}</article>`;
/** A front page with an excerpt, and the description that a link preview shows. */
const summary = (text) => `<meta property="og:description" content="${text}"><p>${text}</p>`;
const post = (snippet, head) => `---\n${head}\n---\n\nBefore\n\n${snippet}\n\nAfter\n`;

const BLOGS = {
  jekyll: (snippet) => ({
    command: ['jekyll', 'build', '-d', 'public'],
    files: {
      '_layouts/post.html': page('{{ content }}'),
      '_posts/2020-01-01-game.md': post(snippet, 'layout: post\npermalink: /game/'),
      'summary.html': `---\n---\n{% for post in site.posts %}${summary('{{ post.content | strip_html | escape }}')}{% endfor %}`,
      '_posts/2020-01-01-plain.md': post('', 'layout: post\npermalink: /plain/'),
    },
  }),
  eleventy: (snippet) => ({
    command: [resolve('node_modules/.bin/eleventy'), '--output=public'],
    files: {
      '_includes/post.liquid': page('{{ content }}'),
      'summary.liquid': `---\npermalink: summary.html\n---\n{% for post in collections.post %}${summary('{{ post.content | strip_html | escape }}')}{% endfor %}`,
      'game.md': post(snippet, 'layout: post\ntags: post'),
      'plain.md': post('', 'layout: post'),
    },
  }),
  hugo: (snippet, setting) => ({
    command: ['hugo'],
    summaries: ['index.html', 'index.xml'],
    files: {
      'config.toml': `baseURL = "/"\n${setting}`,
      'layouts/_default/single.html': page('{{ .Content }}'),
      'layouts/index.html': `{{ range .Site.RegularPages }}{{ template "_internal/opengraph.html" . }}${summary('{{ .Summary }}')}{{ .Plain }}{{ end }}`,
      'content/game.md': post(snippet, 'title: Game'),
      'content/plain.md': post('', 'title: Plain'),
    },
  }),
};

for (const [form, open] of Object.entries({ online: openOnline, inside: openSite })) {
  test(`the snippet of a builder that is ${form === 'online' ? form : 'not online'}`, async (t) => {
    const builder = await open(t);
    await designGame(builder);
    const snippet = await copied(builder);
    const setting = await builder.locator('.platforms code').textContent();
    assert.equal(snippet.includes(`${ONLINE}skins/planets/2.svg`), form === 'online');
    assert.equal(
      await builder.getByText(`${Math.ceil(snippet.length / 1000)} kB`).isVisible(),
      form === 'inside',
    );

    for (const [name, blogWith] of Object.entries(BLOGS)) {
      await t.test(name, name === 'eleventy' ? {} : needs(name), async (t) => {
        const { command, files, summaries = ['summary.html'] } = blogWith(snippet, setting);
        const cwd = join(SCRATCH, `${form}-${name}`);
        for (const [path, content] of Object.entries(files)) {
          mkdirSync(dirname(join(cwd, path)), { recursive: true });
          writeFileSync(join(cwd, path), content);
        }
        execFileSync(command[0], command.slice(1), { cwd, stdio: 'pipe' });
        for (const path of summaries) {
          const text = readFileSync(join(cwd, 'public', path), 'utf8');
          assert.match(text, /Before.*The game 2048.*After/s, `${path} has the post's text`);
          assert.doesNotMatch(text, /SAVE/, `${path} has the coupon`);
        }
        const reader = await pasteInto(t, '', { folder: join(cwd, 'public') });
        const asked = [];
        reader.on('request', (request) => asked.push(request.url()));
        await reader.goto(`${reader.url()}game/`);
        await assertPasted(reader, new URL('../plain/', reader.url()).href);
        assert.equal(
          asked.some((url) => !url.endsWith('/')),
          form === 'online',
        );
      });
    }
  });
}

test('a builder that is opened from a disk still writes a snippet that plays', async (t) => {
  const builder = await openSite(t);
  await builder.goto(pathToFileURL(join(FOLDER, 'index.html')).href);
  await builder.getByRole('button', { name: 'Bakery' }).click();
  await builder.waitForFunction(`document.querySelector('[name=snippet]').value.includes('svg')`);
  const reader = await pasteInto(t, await builder.locator('[name=snippet]').inputValue());
  await part(reader, 'tile').locator('img[src]').waitFor();
});

test('on a phone, two taps copy a game; an iframe from the site needs no upload either', async (t) => {
  const builder = await openOnline(t, '', PHONE);
  await builder.getByRole('button', { name: 'Bakery' }).tap();
  assert.match(
    await copied(builder),
    /^<script src="https:..games.example.toys.dist.game-2048.js"/,
  );
  await builder.getByText('Other ways:').tap();
  await builder.getByText('My site allows no scripts').tap();
  const frame = (await pasteInto(t, await copied(builder))).frameLocator('iframe');
  await part(frame, 'tile').locator('img[src]').waitFor();
});
