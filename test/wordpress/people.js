// Those who use a site, each in a browser profile of their own.
import { newProfile } from '../tooling/pages.js';
import { PASSWORD } from './site.js';

/** What WordPress itself logs. Any other warning, such as a deprecation, fails the test. */
const FROM_WORDPRESS = [
  // The editor asks for things that an Author may not see.
  /status of 403/,
  // From the media library. The plugin has no jQuery.
  /^JQMIGRATE/,
  // From WordPress 7, about a style sheet of its own.
  /^global-styles-css-custom-properties-inline-css was added/,
];

export const signIn = ({ request }, { url }, user) =>
  request.post(`${url}/wp-login.php`, { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });

/** A tab of `user`, or of a reader. It may log the warnings that match `expected`. */
export async function newTab(t, site, user, { expected, ...options } = {}) {
  const profile = await newProfile(t, {
    // In a narrower window, the inserter closes the sidebar.
    viewport: { width: 1450, height: 1000 },
    reducedMotion: user ? 'reduce' : 'no-preference',
    expected: { test: (text) => [...FROM_WORDPRESS, expected].some((known) => known?.test(text)) },
    ...options,
  });
  profile.setDefaultTimeout(60_000);
  await profile.route(
    (address) => address.protocol.startsWith('http') && address.hostname !== '127.0.0.1',
    (route) => route.fulfill({ status: 204 }),
  );
  if (user) await signIn(profile, site, user);
  return profile.newPage();
}

/** Publishes as the editor does, so that WordPress filters the content as for that tab's user. */
export async function publish({ request }, { url }, content) {
  const nonce = await request.get(`${url}/wp-admin/admin-ajax.php?action=rest-nonce`);
  const response = await request.post(`${url}/?rest_route=/wp/v2/posts`, {
    headers: { 'x-wp-nonce': await nonce.text() },
    data: { title: 'Post', status: 'publish', content },
  });
  return response.json();
}

/** A reader's tab on a new post by an Author. */
export async function readPost(t, site, content, options) {
  const post = await publish(await newTab(t, site, 'author'), site, content);
  const reader = await newTab(t, site, null, options);
  await reader.goto(post.link);
  return reader;
}

export const inShortcodeBlocks = (...codes) =>
  codes.map((code) => `<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`).join('\n\n');

export const attributesOf = (page, tag = 'game-2048') =>
  page
    .locator(tag)
    .evaluateAll((elements) =>
      elements.map((element) =>
        Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      ),
    );
