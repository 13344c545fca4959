// The shortcodes, in an Author's posts.
import assert from 'node:assert/strict';
import { GAME, VIEWER } from '../../../dist/esm/embed/kinds.js';
import { toReplay } from '../../../dist/esm/engine/index.js';
import { codeBlocks } from '../../tooling/docs.js';
import { AWKWARD_SEED, PAIR, playOut } from '../../tooling/games.js';
import { part } from '../../tooling/pages.js';
import { PNG, putPicture } from '../media.js';
import { attributesOf, inShortcodeBlocks, readPost } from '../people.js';
import { importSource } from '../../tooling/source.js';

const { shortcodeSnippet } = await importSource('src/authoring/snippets.ts');

const [SIMPLE, BAKERY, DIAGRAM] = codeBlocks('docs/wordpress.md', 'Shortcodes');

/** Of each game, the properties that its expected object names. */
const propertiesOf = (page, expected) =>
  page
    .locator('game-2048')
    .evaluateAll(
      (games, wanted) =>
        games.map((game, index) =>
          Object.fromEntries(Object.keys(wanted[index]).map((name) => [name, game[name]])),
        ),
      expected,
    );

const AS_TYPED = [
  [
    BAKERY,
    {
      heading: 'Cupcakes',
      labels: ['Flour', 'Dough', 'Salt, pepper', '🧁'],
      numbers: 'bold',
      seed: 'daily',
      restarts: 0,
      revives: 0,
      share: true,
      hints: 3,
      strings: { win: 'Baked!' },
    },
  ],
  [
    '[game-2048 labels=“Plain, Tom’s, “Salt, pepper”” heading=“The “best” game ever” hints]',
    {
      labels: ['Plain', 'Tom’s', 'Salt, pepper'],
      heading: 'The “best” game ever',
      hints: Infinity,
    },
  ],
  [
    '[game-2048 labels="Plain, "Salt, pepper", Rich" rows=5]',
    { labels: ['Plain', 'Salt, pepper', 'Rich'], rows: 5 },
  ],
  [
    '[game-2048 labels="One\nTwo\n\nFour" rows=5\ncolumns=3]',
    { labels: ['One', 'Two', '', 'Four'], rows: 5, columns: 3 },
  ],
  ['[game-2048 heading=« Mon jeu » labels=„a, b“]', { heading: 'Mon jeu', labels: ['a', 'b'] }],
  [
    `[game-2048 strings='{"win": "Say \\"cheese\\"", "lose": "It's over"}' rows=5]`,
    { strings: { win: 'Say "cheese"', lose: "It's over" }, rows: 5 },
  ],
  ['[game-2048 strings="{"win": "Yes", "lose": "No"}"]', { strings: { win: 'Yes', lose: 'No' } }],
  ['[game-2048 strings=“{“win”: “Yes”, “lose”: “No”}”]', { strings: { win: 'Yes', lose: 'No' } }],
  ['[game-2048\nheading="A -- B... :) 2x2 & &#60;3"]', { heading: 'A -- B... :) 2x2 & <3' }],
];

export const cases = {
  async "the shortcode works bare, from the docs, from the demo's builder, and with curly quotes"(
    t,
    site,
  ) {
    const shortcodes = inShortcodeBlocks(
      '[game-2048]',
      SIMPLE,
      shortcodeSnippet({ attributes: { seed: AWKWARD_SEED, rows: '5' } }),
      `[game-2048 start=“${PAIR}” SOUND seed=0]`,
    );
    const reader = await readPost(t, site, `<p>Text</p>${shortcodes}`);
    assert.deepEqual(await attributesOf(reader), [
      {},
      { seed: 'hello', sound: '' },
      { seed: AWKWARD_SEED, rows: '5' },
      { start: `“${PAIR}”`, sound: '', seed: '0' },
    ]);
    assert.equal(await reader.locator('script[src*="game-2048.min.js"]').count(), 1);
    const text = await reader.getByText('Text', { exact: true }).boundingBox();
    const board = await part(reader, 'board').boundingBox();
    assert.ok(
      board.x >= text.x && board.x + board.width <= text.x + text.width,
      'it is in the text column',
    );
  },

  async 'lists and JSON are taken as people type them, in a Shortcode block, a paragraph and a classic post'(
    t,
    site,
  ) {
    const [codes, expected] = [AS_TYPED.map(([code]) => code), AS_TYPED.map(([, game]) => game)];
    const inParagraph = (code) =>
      `<!-- wp:paragraph --><p>${code.trim().replaceAll('\n', '<br>')}</p><!-- /wp:paragraph -->`;
    for (const content of [
      inShortcodeBlocks(...codes),
      codes.map(inParagraph).join(''),
      codes.join('\n\n'),
    ]) {
      assert.deepEqual(await propertiesOf(await readPost(t, site, content), expected), expected);
    }
  },

  async 'pictures show from data: addresses, from lines of addresses and from one with {value}'(
    t,
    site,
  ) {
    const [two, four] = [2, 4, 8, 16, 32, 2048].map((tile) => putPicture(site, `face-${tile}.png`));
    const svg = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox="0 0 2 2"><circle r='2'/></svg>`;
    const png = `data:image/png;base64,${PNG.toString('base64')}`;
    const start = '2 4 0/0 0 0/0 0 0';
    const codes = [
      shortcodeSnippet({ attributes: { start, pictures: `${svg} ${png}` } }),
      `[game-2048 start="${start}" pictures="${png} ${png}"]`,
      `[game-2048 start="${start}" pictures="${site.url}/wp-content/uploads/face-{value}.png"]`,
      `[game-2048 start="${start}" pictures="${two}\n${four}"]`,
    ];
    const reader = await readPost(t, site, inShortcodeBlocks(...codes));
    const images = reader.locator('[part~=tile] img');
    await images.nth(7).waitFor();
    assert.deepEqual(
      await images.evaluateAll((all) => all.map((image) => image.getAttribute('src'))),
      [svg, png, png, png, two, four, two, four],
    );
  },

  async 'every attribute of both tags gets through as text, by shortcode and by block, and no other'(
    t,
    site,
  ) {
    const value = '" onclick="x';
    const kinds = [
      [GAME, 'game'],
      [VIEWER, 'viewer'],
    ];
    const all = ({ attributes }) => Object.fromEntries(attributes.map((name) => [name, value]));
    const content = kinds.map(([kind, block]) => {
      const words = kind.attributes.map((name) => `${name}='${value}'`).join(' ');
      const stored = { ...all(kind), rows: 5, columns: 5, sound: true, onclick: 'x' };
      return `[${kind.tag} ${words} onclick="x" style="x"]
        <!-- wp:game-2048/${block} ${JSON.stringify(stored)} /-->`;
    });
    content.push('<!-- wp:game-2048/game {"storage":["x"]} /-->');
    const reader = await readPost(t, site, content.join('\n'), {
      expected: /Cannot read|palette skips|in pictures|status of 404/,
    });
    assert.deepEqual(await attributesOf(reader), [
      all(GAME),
      { ...all(GAME), rows: '5', columns: '5', sound: '' },
      {},
    ]);
    assert.deepEqual(await attributesOf(reader, VIEWER.tag), [all(VIEWER), all(VIEWER)]);
  },

  async "the viewer's shortcode shows the docs' diagram, and a game to step through"(t, site) {
    const replay = toReplay(playOut({ seed: 'viewer' }, 30).game);
    const codes = [DIAGRAM, `[game-2048-viewer replay="${replay}" move=last]`];
    const reader = await readPost(t, site, inShortcodeBlocks(...codes));
    assert.equal(await reader.locator(VIEWER.tag).first().locator('[part~=tile]').count(), 4);
    await part(reader, 'back').click();
    await reader.locator('[part~=caption]').getByText('Move 29 of 30').waitFor();
  },
};
