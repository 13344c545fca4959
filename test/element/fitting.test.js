import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { box, frame, mount, open, part, parts, settled } from './driver.js';
import { sample } from '../tooling/sample.js';

const BOXES = [
  [400, 500],
  [200, 250],
  [320, 160],
  [970, 250],
  [300, 600],
  [844, 340],
  [400, 300],
  [1920, 1080],
];
const SHAPES = [
  [4, 4],
  [3, 8],
  [8, 3],
];
const GAME = (style = '') => `<game-2048 storage="off" style="${style}"></game-2048>`;

/** Left wins, and from the other Left loses. */
function startsOf(rows, columns) {
  const cell = (row, column) => 8 << ((row % 2) * 2 + (column % 2));
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)),
  );
  const text = (first) => [first, ...lines.slice(1)].map((line) => line.join(' ')).join('/');
  return {
    win: text([1024, 1024, ...Array(columns - 2).fill(0)]),
    lose: text([0, ...lines[0].slice(0, -1)]),
  };
}

const overhang = (inner, outer) =>
  Math.max(
    outer.left - inner.left,
    inner.right - outer.right,
    outer.top - inner.top,
    inner.bottom - outer.bottom,
  );
const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;

function expectTidy(game) {
  const pieces = [
    'title',
    'score',
    'best',
    'new-game',
    'undo',
    'hint',
    'help',
    'sound',
    'board',
    'note',
  ];
  for (const [index, name] of pieces.entries()) {
    const own = box(part(game, name));
    expect(overhang(own, box(game)), name).to.be.below(0.5);
    for (const other of pieces.slice(index + 1)) {
      expect(overlap(own, box(part(game, other))), `${name} on ${other}`).to.equal(false);
    }
  }
  for (const node of parts(game, 'button').filter((one) => box(one).width)) {
    expect(Math.min(box(node).width, box(node).height), node.part.value).to.be.at.least(23.9);
  }
}

describe('in any box', () => {
  for (const [width, height] of sample(BOXES, 3)) {
    it(`${width} x ${height} holds each shape of board, and each message`, async () => {
      for (const [rows, columns] of SHAPES) {
        const { win, lose } = startsOf(rows, columns);
        const style = `width: ${width}px; max-width: none; height: ${height}px; --game-2048-duration: 0s`;
        const game = await open({ style, start: win, hints: '', share: '' });
        await settled(game);
        expect({ width: box(game).width, height: box(game).height }).to.eql({ width, height });
        expectTidy(game);

        const [board, cell] = [box(part(game, 'board')), box(part(game, 'cell'))];
        expect(cell.width).to.be.closeTo(cell.height, 0.1);
        const filled = Math.max(board.width / width, board.height / height);
        expect(filled, `${rows} x ${columns}`).to.be.above(0.58);
        if (width >= 2 * height) expect(box(part(game, 'header')).right).to.be.below(board.left);

        for (const [kind, show] of Object.entries({
          help: () => part(game, 'help').click(),
          win: () => game.move('left'),
          lose: () => Object.assign(game, { start: lose }).move('left'),
        })) {
          show();
          await settled(game);
          const message = part(game, 'message');
          const what = `${kind} on ${rows} x ${columns}`;
          expect(message.dataset.kind).to.equal(kind);
          expect(overhang(box(message), box(game)), what).to.be.below(0.5);
          expect(box(part(game, 'message').querySelector('button')).height, what).to.be.below(
            Math.max(30, height / 8),
          );
          expect(message.scrollWidth, what).to.be.at.most(message.clientWidth + 1);
          expect(message.scrollHeight, what).to.be.at.most(message.clientHeight + 1);
        }
        game.remove();
      }
    });
  }

  it('a narrow board uses the height that its shape allows', async () => {
    const game = await open({ style: 'width: 300px; height: 600px', rows: 8, columns: 3 });
    expect(box(part(game, 'board')).height).to.be.above(490);
  });

  for (const [name, markup] of Object.entries({
    'a height': GAME('height: 300px'),
    'a max-height': GAME('max-height: 300px'),
    "a share of its parent's": `<div style="height: 300px">${GAME('max-height: 100%')}</div>`,
    'a flex column': `<div style="display: flex; flex-direction: column; height: 340px"><div style="flex: 0 0 40px"></div>${GAME('flex: 1; min-height: 0')}</div>`,
    'a flex column with a max-height': `<div style="display: flex; flex-direction: column; max-height: 300px">${GAME('min-height: 0')}</div>`,
  })) {
    it(`given ${name}, it neither paints over the next paragraph nor takes its clicks`, async () => {
      const game = await mount(`${markup}<p id="next" style="height: 200px; margin: 0">Text</p>`);
      await settled(game);
      expect(box(game).height).to.equal(300);
      expect(overhang(box(part(game, 'board')), box(game))).to.be.below(0);
      expect(box(part(game, 'board')).height).to.be.above(250);
      expect(document.elementFromPoint(box(game).x + 99, box(game).bottom + 9).id).to.equal('next');
    });
  }

  it('a change of size shows at once, with no script run', async () => {
    const game = await open();
    await settled(game);
    const widths = [300, 220, 500].map((height) => {
      game.style.height = `${height}px`;
      return box(part(game, 'board')).width;
    });
    for (let count = 0; count < 3; count++) await frame();
    expect(box(part(game, 'board')).width).to.equal(widths[2]);
    expect(widths[0]).to.be.within(widths[1] + 1, 300);
  });

  for (const [rules, inset] of [
    ['game-2048 { padding: 20px; border: 5px solid }', 25],
    ['game-2048 { position: static; display: inline-block }', 0],
    ['.fixture > div { width: 400px } game-2048 { all: unset; display: revert }', 0],
    ['.fixture > div { width: 400px } game-2048 { display: contents }', 0],
  ]) {
    it(`it keeps its place under ${rules}`, async () => {
      const game = await mount(`<style>${rules}</style><div>${GAME()}</div>`);
      const [board, parent] = [box(part(game, 'board')), box(game.parentNode)];
      expect({ left: Math.round(board.x - parent.x), width: Math.round(board.width) }).to.eql({
        left: 15 + inset,
        width: 370,
      });
      expect(parent.height).to.be.within(500 + 2 * inset, 540 + 2 * inset);
      expect(overhang(board, parent)).to.be.below(0);
    });
  }
});
