import { expect } from 'chai';
import { PAIR, playOut } from '../tooling/games.js';
import {
  box,
  click,
  drag,
  expectPictureOfBoard,
  frame,
  mount,
  open,
  part,
  press,
} from './driver.js';

const GAME = `<game-2048 storage="off" seed="a" start="${PAIR}"></game-2048>`;
const TEXT = 'Some words beside the game. '.repeat(20);
const TEXT_STYLES = [
  'fontSize',
  'fontFamily',
  'fontStyle',
  'color',
  'textAlign',
  'letterSpacing',
  'textTransform',
  'textShadow',
];

/** Where every part and text is drawn, relative to the game. */
const drawing = (game) =>
  [...game.shadowRoot.querySelectorAll('[part], b, span, p')].map((node) => {
    const { x, y, width, height } = box(node);
    const style = getComputedStyle(node);
    const place = [x - box(game).x, y - box(game).y, width, height].map((value) =>
      Math.round(value * 4),
    );
    return [place, ...TEXT_STYLES.map((name) => style[name])].join();
  });

describe("a page's styles change nothing", () => {
  for (const rules of [
    'html { font-size: 10px }',
    'html { font-size: 54px }',
    '* { margin: 0; padding: 0; box-sizing: border-box }',
    '* { line-height: 3; letter-spacing: 4px; color: red; text-align: right; font: italic bold 30px serif }',
    '.fixture { text-indent: 3em; text-transform: uppercase; white-space: pre; word-spacing: 1em; text-shadow: 1px 1px red }',
    '.fixture { writing-mode: vertical-rl }',
    '.fixture { direction: rtl }',
    '* { --_side: 9; --_text: red; --_digits: 9; --_button: 0 } div, p, button { display: block; border: 0 }',
  ]) {
    it(rules, async () => {
      const plain = await mount(GAME);
      const expected = drawing(plain);
      plain.parentNode.remove();
      expect(drawing(await mount(`<style>${rules}</style>${GAME}`))).to.eql(expected);
    });
  }
});

describe('it takes 400 px, or the room there is', () => {
  const places = {
    'a flex row': `<div style="display: flex; height: 700px">${GAME}</div>`,
    'a centred flex column': `<div style="display: flex; flex-direction: column; align-items: center">${GAME}</div>`,
    'a grid': `<div style="display: grid">${GAME}</div>`,
    'a centred grid': `<div style="display: grid; place-items: center">${GAME}</div>`,
    'a float': `<div style="float: right">${GAME}</div>`,
    'a table cell': `<table style="border-spacing: 0"><tr><td style="padding: 0">${GAME}</table>`,
    'an inline block': `<span style="display: inline-block">${GAME}</span>`,
    'a positioned box': `<div style="position: relative"><div style="position: absolute">${GAME}</div></div>`,
    'a paragraph': `<p>${TEXT}${GAME}</p>`,
  };
  for (const [place, markup] of Object.entries(places)) {
    it(`in ${place}`, async () => {
      for (const room of [900, 220]) {
        const game = await mount(`<div style="width: ${room}px">${markup}</div>`);
        const width = Math.min(room, 400);
        expect({ width: box(game).width, height: box(game).height }).to.eql({
          width,
          height: width * 1.25,
        });
        expect(box(part(game, 'board')).width).to.be.closeTo(width * 0.925, 0.5);
      }
    });
  }

  it('beside a long text in a flex row', async () => {
    const game = await mount(
      `<div style="display: flex; width: 500px">${GAME}<p>${TEXT}</p></div>`,
    );
    expect(box(game).width).to.be.within(160, 400);
  });

  it('in a details element that opens, after moves made while it was closed', async () => {
    const game = await mount(`<details><summary>Play</summary>${GAME}</details>`);
    game.move('left');
    await click(game.previousSibling);
    expect(box(game).width).to.equal(400);
    await expectPictureOfBoard(game);
  });

  it('and none when hidden, whatever display the page gives it', async () => {
    const game = await mount(`<style>game-2048 { display: block }</style>${GAME}`);
    game.style.visibility = 'hidden';
    expect(getComputedStyle(part(game, 'tile')).visibility).to.equal('hidden');
    game.hidden = true;
    expect(box(game).height).to.equal(0);
  });
});

describe('it plays on', () => {
  for (const attributes of [
    'dir="rtl"',
    'style="transform: translate(70px, 30px) scale(0.6)"',
    'style="zoom: 1.25"',
  ]) {
    it(`under ${attributes}: left is left`, async () => {
      const game = await mount(`<div ${attributes}>${GAME}</div>`);
      await drag(part(game, 'board'), -50, 0);
      expect(game.board[0][0]).to.equal(4);
      await expectPictureOfBoard(game);
    });
  }

  it('after being detached and attached ten times, with one move per key', async () => {
    const game = await open({ keys: 'page', start: PAIR });
    game.move('left');
    const { replay } = game;
    for (let count = 0; count < 10; count++) {
      game.remove();
      if (count % 2) await frame();
      document.body.append(game);
    }
    expect(game.replay).to.equal(replay);
    await click(part(game, 'board'));
    await press('ArrowDown');
    expect(game.moves).to.equal(2);
    await expectPictureOfBoard(game);
  });

  it('after being moved into an iframe, and back', async () => {
    const game = await mount(`<iframe width="450" height="550"></iframe>${GAME}`);
    const iframe = game.previousSibling;
    await frame();
    game.move('left');
    iframe.contentDocument.body.append(game);
    await drag(iframe, 0, 50);
    await press('ArrowUp');
    expect({ moves: game.moves, cellWidth: box(part(game, 'cell')).width }).to.eql({
      moves: 3,
      cellWidth: 80,
    });
    await expectPictureOfBoard(game);
    iframe.replaceWith(game);
    expect({ moves: game.moves, cellWidth: box(part(game, 'cell')).width }).to.eql({
      moves: 3,
      cellWidth: 80,
    });
  });

  it('after a page translator has replaced its text nodes', async () => {
    const game = await open();
    const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (/^\d+$/.test(text.data) && !text.parentNode.closest('#title'))
        expect(text.parentNode.translate).to.equal(false);
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
    for (const direction of playOut({ seed: 'hello' }, 20).directions) game.move(direction);
    await expectPictureOfBoard(game);
  });

  it('inside a form, which its buttons do not submit, and inside a modal dialog that its Escape does not close', async () => {
    const game = await mount(`<dialog><form method="dialog">${GAME}</form></dialog>`);
    const dialog = game.closest('dialog');
    dialog.showModal();
    await click(part(game, 'help'));
    await press('Escape', 'ArrowLeft');
    expect({ isDialogOpen: dialog.open, moves: game.moves }).to.eql({
      isDialogOpen: true,
      moves: 1,
    });
  });

  it('inside a draggable card, which a swipe does not drag away', async () => {
    const game = await mount(`<div draggable="true">${GAME}</div>`);
    await drag(part(game, 'board'), -60, 0);
    expect(game.moves).to.equal(1);
  });
});
