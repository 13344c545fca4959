import { expect } from 'chai';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { cutTexts } from './cut-text.js';
import { box, click, drag, mount, part, parts, press, settled } from './driver.js';
import '../../dist/game-2048-full.js';

/** Where each slot shows, after a move to the left. */
const STARTS = { heading: PAIR, actions: PAIR, win: ABOUT_TO_WIN, lose: ABOUT_TO_LOSE };
const ALL_SLOTS = Object.keys(STARTS)
  .map((name) => `<span slot="${name}">${name}</span>`)
  .join('');

async function afterMove(start, content, attributes = '') {
  const game = await mount(
    `<game-2048 seed="hello" storage="off" start="${start}" style="--game-2048-duration: 0s"
      ${attributes}>${content}</game-2048>`,
  );
  game.move('left');
  await settled(game);
  return game;
}

const shown = (game) =>
  [...game.children].filter((child) => box(child).width).map((child) => child.textContent);

describe('slots', () => {
  it('show only in their place, and other content not at all', async () => {
    for (const [start, inMessage] of [
      [PAIR, []],
      [ABOUT_TO_WIN, ['win']],
      [ABOUT_TO_LOSE, ['lose']],
      [ABOUT_TO_DO_BOTH, ['win', 'lose']],
    ]) {
      const game = await afterMove(start, `${ALL_SLOTS}<p>fallback</p><p slot="other">other</p>`);
      expect({ slots: shown(game), cutTexts: cutTexts(game) }).to.eql({
        slots: ['heading', 'actions', ...inMessage],
        cutTexts: [],
      });
      const placeOf = (name) => game.querySelector(`[slot=${name}]`).assignedSlot.closest('[part]');
      expect(placeOf('heading')).to.equal(part(game, 'title'));
      expect(placeOf('actions')).to.equal(part(game, 'header'));
      for (const name of inMessage) expect(placeOf(name)).to.equal(part(game, 'message'));
    }
  });

  it('stay out of Help', async () => {
    const game = await afterMove(ABOUT_TO_DO_BOTH, ALL_SLOTS);
    await click(part(game, 'help'));
    expect(shown(game)).to.eql(['heading', 'actions']);
  });

  it('heading comes before the attribute, and is fitted when its text changes', async () => {
    const game = await afterMove(PAIR, '<span slot="heading">Tea</span>', 'heading="Cakes"');
    const ownTitle = part(game, 'title').querySelector('span');
    expect(box(ownTitle).width).to.equal(0);
    game.firstChild.firstChild.data = 'The longest name that any tea room in town ever had';
    await settled(game);
    expect(cutTexts(game)).to.eql([]);
    game.firstChild.remove();
    await settled(game);
    expect(parseFloat(getComputedStyle(ownTitle).fontSize)).to.be.closeTo(34, 0.1);
    expect(box(ownTitle).width).to.be.above(0);
  });

  for (const [name, start] of Object.entries(STARTS)) {
    it(`${name} can be selected`, async () => {
      const game = await afterMove(start, `<span slot="${name}">CAKE2048</span>`);
      const text = new Range();
      text.selectNodeContents(game.firstChild);
      await drag(text, Math.round(0.3 * box(text).width), 0);
      expect(`${getSelection()}`).to.match(/^E?20/);
      getSelection().removeAllRanges();
    });

    it(`${name} has links that work`, async () => {
      const game = await afterMove(start, `<a slot="${name}" href="#${name}">Coupon</a>`);
      const followed = new Promise((resolve) =>
        addEventListener('hashchange', resolve, { once: true }),
      );
      await click(game.firstChild);
      expect((await followed).newURL).to.match(new RegExp(`#${name}$`));
    });

    for (const keys of ['focus', 'page']) {
      it(`${name} keeps what is typed in it, with keys="${keys}"`, async () => {
        const content = `<span slot="${name}"><input size="4"><a href="#" tabindex="0">Go</a></span>`;
        const game = await afterMove(start, content, `keys="${keys}" hints`);
        const before = game.snapshot;
        const field = game.querySelector('input');
        await click(field);
        await press('w', 'a', 'd', 'ArrowLeft', 's', ' ', 'h');
        // A render must not take the focus back either.
        game.theme = 'dark';
        await settled(game);
        expect({ typed: field.value, focused: document.activeElement }).to.eql({
          typed: 'was hd',
          focused: field,
        });
        await press('Control+z', 'Tab', 'ArrowDown', 'ArrowRight', 'Control+z');
        expect({ focused: document.activeElement.localName, snapshot: game.snapshot }).to.eql({
          focused: 'a',
          snapshot: before,
        });
      });
    }
  }
});

describe('parts', () => {
  const buttonsIn = (node) =>
    [...node.querySelectorAll('button')].map((button) =>
      button.getAttribute('part').replace(/^button /, ''),
    );

  it('name each button in the header and in every message', async () => {
    const won = await afterMove(ABOUT_TO_WIN, '', 'share hints');
    expect(buttonsIn(part(won, 'header'))).to.eql(['new-game', 'undo', 'hint', 'help', 'sound']);
    const choices = (game) => buttonsIn(part(game, 'message'));
    expect(choices(won)).to.eql(['keep-playing', 'restart', 'share', 'show-board']);
    await click(part(won, 'show-board'));
    expect(parts(won, 'show-result')).to.have.length(1);
    await click(part(won, 'help'));
    expect(choices(won)).to.eql(['close', 'arrows']);

    won.keepPlaying();
    while (won.moves < 10) for (const direction of ['down', 'right', 'up']) won.move(direction);
    await click(part(won, 'new-game'));
    expect(choices(won)).to.eql(['cancel', 'restart']);

    const lost = await afterMove(ABOUT_TO_LOSE, '');
    expect(choices(lost)).to.eql(['revive', 'restart', 'show-board']);
  });

  it("let the page's styles reach all else", async () => {
    const names = 'header title caption score best board cell tile tile-2 suggestion note message';
    const rules = names.split(' ').map((name) => `game-2048::part(${name}) { --reached: ${name} }`);
    const game = await mount(
      `<style>${rules.join('')}</style>
      <game-2048 seed="daily" storage="off" hints start="2 4 0/0 0 0/0 0 0"></game-2048>`,
    );
    await game.hint();
    await click(part(game, 'help'));
    const reached = [...game.shadowRoot.querySelectorAll('[part]')].map((node) =>
      getComputedStyle(node).getPropertyValue('--reached').trim(),
    );
    expect(reached).to.include.members(names.split(' '));
  });
});
