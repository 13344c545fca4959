import { expect } from 'chai';
import { ABOUT_TO_WIN, PAIR, withTopRow } from '../tooling/games.js';
import { cutTexts } from './cut-text.js';
import { box, click, frame, open, openFocused, part, parts, press } from './driver.js';
import { settled, spoken, warnings } from './driver.js';

const ROW = withTopRow('2 4 8 16');
const FULL = '2 4 8 16/32 64 128 256/512 1024 4096 0/0 0 0 0';
const STILL = '--game-2048-duration: 0s;';
const WORDS = `Pain, Croissant, Pain au chocolat, Schwarzwälder Kirschtorte, 南北朝, 三国, WW, 🍎🍐🍊,
  Donaudampfschifffahrtsgesellschaftskapitän, كعكة الشوكولاتة, गुलाब जामुन, ${'long '.repeat(19)}`;

const square = (colour) =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0' fill='${colour}'/></svg>`;
const names = (tiles) => tiles.map((tile) => tile.textContent.trim());
const tilesOn = (game) => [...part(game, 'board').querySelectorAll('[part~=tile]')];
const pictureOn = (tile) => tile.querySelector('img:not([hidden])')?.getAttribute('src') ?? null;
const sizeOf = (node) => parseFloat(getComputedStyle(node).fontSize);
const labelSize = (game, value) => sizeOf(part(game, `tile-${value}`).querySelector('span'));

async function picturesArrive(game, count) {
  while (tilesOn(game).filter(pictureOn).length < count) await frame();
}

describe('heading', () => {
  it('comes before strings.title, and names the game', async () => {
    const game = await open({ heading: 'Cakes', strings: '{"title": "Pies"}' });
    const nameId = game.shadowRoot.querySelector('[role=group]').getAttribute('aria-labelledby');
    const title = () => game.shadowRoot.getElementById(nameId).textContent.trim();
    expect(title()).to.equal('Cakes');
    game.removeAttribute('heading');
    await game.updateComplete;
    expect({ title: title(), heading: game.heading }).to.eql({ title: 'Pies', heading: null });
  });

  for (const width of [400, 220]) {
    it(`shrinks or wraps at ${width} px, moves nothing else, and grows again`, async () => {
      const game = await open({ heading: 'Biscuits', style: `width: ${width}px` });
      await settled(game);
      const measure = () => [sizeOf(part(game, 'title').querySelector('span')), box(game).height];
      const [before, boardTop] = [measure(), box(part(game, 'board')).top];
      for (const heading of ['La grande boulangerie de la rue', 'W'.repeat(60), '饼'.repeat(200)]) {
        game.heading = heading;
        await settled(game);
        expect({ cutTexts: cutTexts(game), boardTop: box(part(game, 'board')).top }).to.eql({
          cutTexts: [],
          boardTop,
        });
      }
      game.heading = 'Biscuits';
      await settled(game);
      expect(measure()).to.eql(before);
    });
  }
});

describe('labels', () => {
  it('stand on their tiles; an empty or missing one leaves the number', async () => {
    const game = await open({ start: ROW, labels: 'Egg, , 🐔' });
    expect(names(tilesOn(game))).to.eql(['Egg', '4', '🐔', '16']);
    game.removeAttribute('labels');
    await game.updateComplete;
    expect(names(tilesOn(game))).to.eql(['2', '4', '8', '16']);
  });

  it('are announced in place of numbers', async () => {
    const game = await openFocused({ start: PAIR, fours: 0, labels: 'Egg, Chick' });
    await press('ArrowLeft');
    expect(spoken(game)).to.match(/^Left\. Made Chick\. Score 4\. New Egg in row \d, column \d\.$/);
  });

  it('leave a number at its own size, also where a shrunken label stood', async () => {
    const game = await open({ start: PAIR, labels: 'Schwarzwälder', style: STILL });
    await settled(game);
    game.move('left');
    await settled(game);
    expect(labelSize(game, 4)).to.be.closeTo(30, 0.1);
  });

  it('are large if emoji, and of one size if one or two letters', async () => {
    const game = await open({ start: FULL, labels: '🐣, 1️⃣, 👨‍👩‍👧, H, He, 夏, 三国, Tea' });
    await settled(game);
    const sizes = [2, 4, 8, 16, 32, 64, 128, 256].map((value) => labelSize(game, value));
    expect(sizes.map(Math.round)).to.eql([46, 46, 46, 32, 32, 32, 32, 24]);
  });

  for (const style of ['width: 400px', 'width: 220px', 'width: 640px; height: 300px']) {
    it(`fit their tiles and the ladder with ${style}`, async () => {
      const game = await open({ start: FULL, labels: WORDS, style });
      await settled(game);
      expect({ labels: game.labels.length, cutTexts: cutTexts(game) }).to.eql({
        labels: 12,
        cutTexts: [],
      });
      await click(part(game, 'help'));
      await settled(game);
      expect(cutTexts(game)).to.eql([]);
    });
  }

  it('are fitted anew when shown, in bold, and in another font', async () => {
    const labels = 'illicitly, lilliputian, Madeleine, Millefeuille, fillip, titillating';
    const game = await open({ start: FULL, labels, hidden: '' });
    for (const change of [
      () => (game.hidden = false),
      () => (game.numbers = 'bold'),
      () => game.style.setProperty('--game-2048-font', 'monospace'),
    ]) {
      change();
      await settled(game);
      expect(cutTexts(game), `${change}`).to.eql([]);
    }
  });
});

describe('pictures', () => {
  it('cover their tiles, whose names stay for screen readers; a dash skips one', async () => {
    const pictures = `${square('red')} - ${square('blue')}`;
    const game = await open({ start: ROW, labels: 'Egg, Chick', pictures });
    await picturesArrive(game, 2);
    const tiles = tilesOn(game);
    expect(tiles.map(pictureOn)).to.eql([square('red'), null, square('blue'), null]);
    expect(names(tiles)).to.eql(['Egg', 'Chick', '8', '16']);
    const isSeen = (tile) => box(tile.querySelector('span')).width > 1;
    expect(tiles.map(isSeen)).to.eql([false, true, false, true]);
    expect(box(tiles[0].querySelector('img')).toJSON()).to.eql(box(tiles[0]).toJSON());
  });

  it('come from one address with {value}, and can be changed', async () => {
    const game = await open({ start: ROW, pictures: square('rgb({value},0,0)') });
    await picturesArrive(game, 4);
    expect(tilesOn(game).map(pictureOn)).to.eql(
      [2, 4, 8, 16].map((value) => square(`rgb(${value},0,0)`)),
    );
    game.pictures = [square('red')];
    await game.updateComplete;
    await picturesArrive(game, 1);
    expect(tilesOn(game).map(pictureOn)).to.eql([square('red'), null, null, null]);
  });
});

describe('faces', () => {
  it('slide and merge as numbers do', async () => {
    const style = '--game-2048-duration: 60s';
    const start = withTopRow('0 2 0 2');
    const faces = { labels: 'Schwarzwälder, Chick', pictures: `- ${square('red')}` };
    const flights = [];
    for (const attributes of [{}, faces]) {
      const game = await open({ start, style, ...attributes });
      await frame();
      await frame();
      game.move('left');
      await game.updateComplete;
      const keyframes = (tile) => tile.getAnimations().map(({ effect }) => effect.getKeyframes());
      flights.push(tilesOn(game).map(keyframes));
      if (attributes !== faces) continue;
      const [first, second, merged] = tilesOn(game);
      expect(names([first, second, merged])).to.eql(['Schwarzwälder', 'Schwarzwälder', 'Chick']);
      const label = first.querySelector('span');
      expect(label.scrollWidth).to.equal(label.clientWidth);
      await picturesArrive(game, 1);
      expect(pictureOn(merged)).to.equal(square('red'));
    }
    expect(flights[0].flat()).to.have.length(4);
    expect(flights[1]).to.eql(flights[0]);
  });

  it('change neither the game, nor its slot, nor its replay', async () => {
    const faces = { heading: 'Farm', labels: 'Egg', pictures: square('red'), numbers: 'bold' };
    const directions = ['left', 'down', 'right', 'down', 'left', 'up'];
    const plain = await open();
    const dressed = await open({ ...faces, storage: 'farm' });
    for (const game of [plain, dressed]) for (const direction of directions) game.move(direction);
    dressed.labels = 'Seed, Sprout';
    expect({ replay: dressed.replay, board: dressed.board }).to.eql({
      replay: plain.replay,
      board: plain.board,
    });
    dressed.remove();
    const restored = await open({ storage: 'farm' });
    expect({ replay: restored.replay, hasMoves: restored.moves > 0 }).to.eql({
      replay: plain.replay,
      hasMoves: true,
    });
  });

  it('are shown in Help as a ladder up to the goal, which plain numbers need not be', async () => {
    const labels = 'Egg, Chick, , Swan, Peacock';
    const game = await open({ goal: 16, labels });
    await click(part(game, 'help'));
    const ladder = () => [...part(game, 'message').querySelectorAll('ol li')];
    expect(names(ladder())).to.eql(['Egg', 'Chick', '8', 'Swan']);
    expect(part(game, 'message').textContent).to.include('Make Swan to win.');
    game.labels = null;
    await game.updateComplete;
    expect(ladder()).to.eql([]);
  });
});

describe('numbers', () => {
  it('are larger and heavy when bold, and still fit', async () => {
    const game = await open({ start: FULL });
    const looks = () => tilesOn(game).map((tile) => getComputedStyle(tile).fontWeight);
    const plainSizes = tilesOn(game).map(sizeOf);
    expect(new Set(looks())).to.eql(new Set(['400']));
    game.setAttribute('numbers', ' Bold ');
    await settled(game);
    expect({ looks: new Set(looks()), cutTexts: cutTexts(game) }).to.eql({
      looks: new Set(['700']),
      cutTexts: [],
    });
    const growth = tilesOn(game).map((tile, index) => sizeOf(tile) / plainSizes[index]);
    expect(growth[0]).to.be.above(1.3);
    expect(Math.min(...growth)).to.be.at.least(1);
  });
});

describe('the strings attribute', () => {
  it('replaces texts, and gives them back when it goes', async () => {
    const strings = '{“win”: “Sweet!”, “finalScore”: “{score} crumbs”,}';
    const game = await open({ start: ABOUT_TO_WIN, strings, style: STILL });
    game.move('left');
    await game.updateComplete;
    const lines = () =>
      names([...part(game, 'message').querySelectorAll('.heading, .results p')]).slice(0, 2);
    expect(lines()).to.eql(['Sweet!', '2048 crumbs']);
    game.removeAttribute('strings');
    await game.updateComplete;
    expect({ lines: lines(), warnings }).to.eql({
      lines: ['You win!', 'Score: 2048'],
      warnings: [],
    });
  });
});

describe('the properties', () => {
  const cases = {
    heading: { given: ['Cakes'], none: null },
    labels: { given: ['a, b', ['a', 'b']], none: [] },
    pictures: { given: [`- ${square('red')}`, ['-', square('red')]], none: [] },
    numbers: { given: ['bold'], none: 'plain' },
    strings: { given: ['{"win": "Yes"}', { win: 'Yes' }], none: {} },
  };
  for (const [name, { given, none }] of Object.entries(cases)) {
    it(`${name} takes what a framework passes`, async () => {
      const game = await open();
      for (const bare of ['', true, false, null, undefined]) {
        for (const input of given) {
          game[name] = input;
          expect(game[name]).to.eql(given.at(-1));
        }
        game[name] = bare;
        expect(game[name]).to.eql(none);
      }
      expect(warnings).to.eql([]);
    });
  }

  it('share no array with the host', async () => {
    const game = await open({ start: PAIR });
    const labels = ['Egg'];
    game.labels = labels;
    labels[0] = 'Given';
    game.labels[0] = 'Taken';
    await game.updateComplete;
    expect(names(parts(game, 'tile'))).to.eql(['Egg', 'Egg']);
  });
});
