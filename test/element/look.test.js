import { expect } from 'chai';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR, withTopRow } from '../tooling/games.js';
import {
  box,
  button,
  click,
  expectPictureOfBoard,
  frame,
  mount,
  open,
  part,
  parts,
  settled,
  spoken,
  warnings,
} from './driver.js';

const PALETTE = '2 4 8 16/32 64 128 256/512 1024 2048 4096/131072 0 0 0';
const rgb = (hex) =>
  `rgb(${hex
    .match(/\w\w/g)
    .map((byte) => parseInt(byte, 16))
    .join(', ')})`;
const style = (game, name) => getComputedStyle(part(game, name));
const near = (actual, expected) =>
  expected.forEach((value, index) => expect(parseFloat(actual[index])).to.be.closeTo(value, 0.1));

function textBox(node) {
  const range = new Range();
  range.selectNodeContents(node);
  return box(range);
}

function expectInside(inner, outer, what) {
  const overhang = Math.max(
    outer.left - inner.left,
    inner.right - outer.right,
    outer.top - inner.top,
    inner.bottom - outer.bottom,
  );
  expect(overhang, what).to.be.below(1);
}

describe('the look', () => {
  it('has the desktop geometry at 400 px', async () => {
    const game = await open({ start: PALETTE });
    const [board, cells] = [box(part(game, 'board')), parts(game, 'cell').map(box)];
    near([box(game).width, box(game).height, board.width, board.height], [400, 500, 370, 370]);
    cells.forEach(({ x, y, width, height }, index) =>
      near(
        [x - board.x, y - board.y, width, height],
        [10 + 90 * (index % 4), 10 + 90 * (index >> 2), 80, 80],
      ),
    );
    near(
      ['board', 'cell', 'tile'].map((name) => style(game, name).borderTopLeftRadius),
      // The tile's is a percentage, which makes 5 px.
      [7.5, 7.5, 6.25],
    );
    expect(style(game, 'board')).to.include({ display: 'grid', backgroundColor: rgb('bbada0') });
    expect(style(game, 'cell').backgroundColor).to.equal(rgb('cdc1b4'));
    await expectPictureOfBoard(game);
  });

  for (const theme of ['light', 'dark']) {
    it(`has the desktop palette and font sizes in the ${theme} theme`, async () => {
      const game = await open({ start: PALETTE, theme });
      const colours =
        'eee4da ede0c8 f2b179 f59563 f67c5f f65e3b edcf72 edcc61 edc850 edc53f edc22e 000000'.split(
          ' ',
        );
      colours.forEach((colour, index) => {
        const name = `tile-${2 << index}`;
        const color = rgb(index < 11 ? '000000' : 'faf8ef');
        expect(style(game, name)).to.include({
          backgroundColor: rgb(colour),
          color,
          fontWeight: '400',
          fontFamily: 'Arial, sans-serif',
        });
        near([style(game, name).fontSize], [30 - Math.floor(index / 3)]);
        const [text, tile] = [textBox(part(game, name)), box(part(game, name))];
        expect(text.x + text.width / 2).to.be.closeTo(tile.x + 40, 1);
        expect(text.y + text.height / 2).to.be.closeTo(tile.y + 40, 1.5);
      });
      expect(style(game, 'board').backgroundColor === rgb('bbada0')).to.equal(theme === 'light');
    });
  }

  it('fits a board that is not square inside the square', async () => {
    for (const [rows, columns] of [
      [3, 8],
      [8, 3],
    ]) {
      const game = await open({ rows, columns });
      const [board, cell] = [box(part(game, 'board')), box(part(game, 'cell'))];
      expect(Math.max(board.width, board.height)).to.be.closeTo(370, 0.5);
      near([cell.width, box(game).height], [cell.height, 500]);
    }
  });

  for (const width of [200, 320, 600]) {
    for (const lang of ['en', 'zh']) {
      it(`fits large tiles, a seven-digit score, 8 x 8 and each message at ${width} px in ${lang}`, async () => {
        const large = `524288 524288 131072 1073741824 0 0 0 0${'/0 0 0 0 0 0 0 0'.repeat(7)}`;
        for (const start of [
          large,
          withTopRow('524288 524288 16384 0'),
          ABOUT_TO_WIN,
          ABOUT_TO_LOSE,
          PAIR,
        ]) {
          const game = await open({
            start,
            lang,
            style: `width: ${width}px; --game-2048-duration: 0s`,
          });
          game.move('left');
          if (start === PAIR) part(game, 'help').click();
          await settled(game);
          near([box(game).width, box(game).height], [width, width * 1.25]);
          for (const tile of parts(game, 'tile'))
            expectInside(textBox(tile), box(tile), tile.textContent);
          for (const counter of [part(game, 'score'), part(game, 'best')]) {
            expectInside(box(counter.firstElementChild), box(counter), 'label');
            expectInside(textBox(counter.lastElementChild), box(counter), 'number');
          }
          for (const node of game.shadowRoot.querySelectorAll('[part]'))
            expectInside(box(node), box(game), node.part.value);
          for (const node of parts(game, 'button'))
            expect(Math.min(box(node).width, box(node).height)).to.be.at.least(23.9);
          expect(box(part(game, 'sound')).bottom).to.be.below(box(part(game, 'board')).top);
          const [title, message] = [game.shadowRoot.getElementById('title'), part(game, 'message')];
          for (const node of parts(game, 'button'))
            expect(box(node).height, 'not stretched').to.be.below(width / 8);
          expect(title.scrollWidth, 'title').to.be.at.most(title.clientWidth);
          if (message)
            expect(message.scrollHeight, 'message').to.be.at.most(message.clientHeight + 1);
          game.remove();
        }
      });
    }
  }

  it('shows labels where they fit, and named icons where not', async () => {
    const game = await open();
    const showsLabel = () => {
      const label = box(part(game, 'new-game').querySelector('span'));
      return label.width > 0 && label.top < box(part(game, 'new-game')).bottom - 5;
    };
    expect(showsLabel()).to.equal(true);
    game.style.width = '160px';
    await settled(game);
    expect({ showsLabel: showsLabel(), button: button(game, 'New game') }).to.eql({
      showsLabel: false,
      button: part(game, 'new-game'),
    });
    game.style.width = '';
    game.strings = { newGame: 'Ein ganz und gar neues Spiel von Anfang an beginnen' };
    await settled(game);
    expect(showsLabel()).to.equal(false);
    expectInside(box(part(game, 'sound')), box(game));
  });

  it('reminds a returning player how to start, until it has focus', async () => {
    localStorage.setItem('game-2048:best2:4.4.2048.50.:100', '1');
    const game = await open({ storage: null });
    const hint = game.shadowRoot.getElementById('hint');
    expect({
      mentionsKeys: hint.textContent.includes('arrow keys'),
      visibility: getComputedStyle(hint).visibility,
    }).to.eql({ mentionsKeys: true, visibility: 'visible' });
    await click(part(game, 'board'));
    expect(getComputedStyle(hint).visibility).to.equal('hidden');
  });

  it('slides, merges and spawns, and then leaves no animation', async () => {
    const game = await open({ start: withTopRow('0 2 0 2'), style: '--game-2048-duration: 1s' });
    const cells = parts(game, 'cell').map(box);
    game.move('left');
    await game.updateComplete;
    const showAt = (time) =>
      game.shadowRoot
        .getAnimations()
        .forEach((animation) => (animation.pause(), (animation.currentTime = time)));
    const visible = () => parts(game, 'tile').filter((tile) => box(tile).width > 1);

    showAt(0);
    expect(visible().map((tile) => tile.textContent)).to.eql(['2', '2']);
    expect(box(visible()[1]).x).to.be.within(cells[1].x, cells[3].x - 1);
    expect(game.shadowRoot.getAnimations()[0].effect.getKeyframes()[0].easing).to.equal('ease-out');
    showAt(1200);
    expect(box(part(game, 'tile-4')).width).to.be.above(80);
    expect(box(parts(game, 'tile').at(-1)).width).to.be.within(1, 79);

    await expectPictureOfBoard(game);
    expect(game.shadowRoot.getAnimations()).to.eql([]);
  });

  it('slides each tile from where it was, in all four directions', async () => {
    const start = '0 0 0 0 0/0 0 0 0 0/0 0 8 0 0/0 0 0 0 0/0 0 0 0 0';
    for (const direction of ['up', 'right', 'down', 'left']) {
      const game = await open({ start, style: '--game-2048-duration: 9s' });
      const from = box(part(game, 'tile-8'));
      game.move(direction);
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) {
        animation.pause();
        animation.currentTime = 0;
      }
      const shown = box(part(game, 'tile-8'));
      expect(Math.hypot(shown.x - from.x, shown.y - from.y), direction).to.be.within(1, 30);
      game.remove();
    }
  });
});

describe('theming', () => {
  it('takes custom properties from any ancestor', async () => {
    const names = [
      'board',
      'cell',
      'text',
      'background',
      'tile-2',
      'tile-2048',
      'tile-text',
      'tile-super',
      'tile-super-text',
    ];
    const colours = names
      .map((name, index) => `--game-2048-${name}: rgb(${index}, 1, 2)`)
      .join(';');
    const game =
      await mount(`<div style="${colours}; --game-2048-font: serif; --game-2048-duration: 0s">
      <game-2048 storage="off" theme="dark" start="${PALETTE}"></game-2048></div>`);
    expect([
      style(game, 'board').backgroundColor,
      style(game, 'cell').backgroundColor,
      style(game, 'score').color,
      getComputedStyle(game.shadowRoot.querySelector('.card')).backgroundColor,
      style(game, 'tile-2').backgroundColor,
      style(game, 'tile-2048').backgroundColor,
      style(game, 'tile-2').color,
      style(game, 'tile-4096').backgroundColor,
      style(game, 'tile-4096').color,
    ]).to.eql(names.map((_, index) => `rgb(${index}, 1, 2)`));
    expect(style(game, 'tile').fontFamily).to.equal('serif');
    game.move('down');
    await game.updateComplete;
    expect(game.shadowRoot.getAnimations()).to.eql([]);
  });

  it('lets the page style every part', async () => {
    const names =
      'header score best button new-game undo help sound board cell tile tile-2048 message'.split(
        ' ',
      );
    const rules = names
      .map((name, index) => `game-2048::part(${name}) { --seen-${name}: ${index} }`)
      .join('');
    const game = await mount(`<style>${rules} game-2048::part(board) { touch-action: pan-y }</style>
      <game-2048 storage="off" start="${ABOUT_TO_WIN}"></game-2048>`);
    game.move('left');
    await settled(game);
    names.forEach((name, index) =>
      expect(style(game, name).getPropertyValue(`--seen-${name}`).trim()).to.equal(`${index}`),
    );
    expect(style(game, 'board').touchAction).to.equal('pan-y');
  });
});

describe('languages', () => {
  it('is Chinese where the nearest lang is, also through a shadow root, and follows changes', async () => {
    await mount('<div lang="zh-CN" id="outer"><div></div></div>');
    const outer = document.getElementById('outer');
    const root = outer.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = `<game-2048 storage="off" start="${ABOUT_TO_LOSE}"></game-2048>`;
    const game = root.firstChild;
    game.move('left');
    await frame();
    for (const label of ['2048小游戏', '新游戏', '退一步', '帮助', '分数', '起死回生'])
      expect(game.shadowRoot.textContent).to.include(label);

    for (const [node, lang, label] of [
      [outer, 'zha', 'Help'],
      [game, '“zh_SG”', '帮助'],
      [game, '“zh_TW”', '說明'],
      [game, 'fr', 'Help'],
    ]) {
      node.lang = lang;
      await frame();
      expect(part(game, 'help').textContent.trim()).to.equal(label);
      expect(part(game, 'help').matches(':lang(zh)')).to.equal(label !== 'Help');
    }
  });

  it('fills in the goal and the score in every line of a message', async () => {
    const game = await open({ start: ABOUT_TO_LOSE });
    const keys = ['rules', 'undoRules', 'reviveRules', 'finalScore'];
    game.strings = Object.fromEntries(keys.map((key) => [key, '[{goal} {score}]']));
    const counts = [];
    for (const show of [() => part(game, 'help').click(), () => game.move('left')]) {
      show();
      await game.updateComplete;
      counts.push(part(game, 'message').textContent.split('[2048 0]').length - 1);
    }
    expect(counts).to.eql([3, 2]);
  });

  it('shows strings as text, fills in their braces, and warns of those it cannot use', async () => {
    const game = await open({ start: PAIR });
    game.strings = {
      help: '<img src=x>',
      merged: '{tiles}/{score}/{other}/{constructor}',
      undo: 5,
      nonsense: 'x',
    };
    game.move('left');
    await game.updateComplete;
    expect(part(game, 'help').textContent.trim()).to.equal('<img src=x>');
    expect(part(game, 'undo').textContent.trim()).to.equal('Undo');
    expect(spoken(game)).to.include('4/4/{other}/{constructor}');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('strings.undo, strings.nonsense');
    game.strings = null;
    expect(game.strings).to.eql({});
  });
});
