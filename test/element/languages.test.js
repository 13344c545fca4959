import { expect } from 'chai';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR } from '../tooling/games.js';
import { LANGUAGES } from '../tooling/languages.js';
import { cutTexts, showsWords } from './cut-text.js';
import { box, create, mount, open, openFocused, part, parts, press } from './driver.js';
import { settled, spoken, warnings } from './driver.js';
import '../../dist/game-2048-full.js';
import { sample } from '../tooling/sample.js';

const Game2048 = customElements.get('game-2048');
const STILL = '--game-2048-duration: 0s;';
/** The longest words, and each other script. */
const SAMPLE = ['ar', 'es', 'hi', 'ja', 'ru'];
const isChromium = /Chrom/.test(navigator.userAgent);

async function helpLabel(game) {
  await settled(game);
  return part(game, 'help').textContent.trim();
}

describe('the language', () => {
  it('is that of the nearest lang, and follows it', async () => {
    const game = await mount('<p lang="fr"><b><game-2048 storage="off"></game-2048></b></p>');
    expect(await helpLabel(game)).to.equal('Aide');
    const labels = { 'pt-BR': 'Ajuda', 'zh-TW': '說明', zh: '帮助', sv: 'Help', '': 'Help' };
    for (const [tag, label] of Object.entries(labels)) {
      game.parentNode.lang = tag;
      expect(await helpLabel(game), tag).to.equal(label);
    }
    game.lang = 'de';
    expect(await helpLabel(game)).to.equal('Hilfe');
  });

  it('is followed through shadow roots, and when the game moves', async () => {
    const other = await mount(
      '<p lang="it"><game-2048 storage="off"></game-2048></p><p lang="tr">',
    );
    const outer = other.parentNode.nextSibling.attachShadow({ mode: 'closed' });
    const between = outer.appendChild(document.createElement('div'));
    const game = between.attachShadow({ mode: 'closed' }).appendChild(create());
    expect(await helpLabel(game)).to.equal('Yardım');
    between.lang = 'es';
    expect(await helpLabel(game)).to.equal('Ayuda');
    other.after(game);
    expect(await helpLabel(game)).to.equal('Aiuto');
  });

  it('is told to screen readers, also where English stands in', async () => {
    for (const [lang, told] of Object.entries({ 'zh-HK': 'zh-Hant', 'pt-BR': 'pt', sv: 'en' })) {
      expect(part(await open({ lang }), 'help').closest('[lang]').lang).to.equal(told);
    }
  });

  it('writes scores its own way, but never the tiles', async () => {
    for (const [lang, score] of Object.entries({ de: '2.048', en: '2048', zh: '2048' })) {
      const game = await open({ lang, start: ABOUT_TO_WIN, style: STILL });
      game.move('left');
      await game.updateComplete;
      expect(part(game, 'score').querySelector('b').textContent).to.equal(score);
      expect(part(game, 'tile-2048').textContent).to.equal('2048');
      expect(spoken(game)).to.include(score);
    }
  });

  it('mirrors the header if it runs right to left, but not the board or the keys', async () => {
    const game = await openFocused({ lang: 'ar', start: PAIR });
    const left = (name) => box(part(game, name)).left;
    expect(left('title')).to.be.above(left('score'));
    expect(left('new-game')).to.be.above(left('sound'));
    await press('ArrowLeft');
    await settled(game);
    const cells = parts(game, 'cell');
    expect(cells[0].textContent.trim()).to.equal('4');
    expect(box(cells[0]).left).to.be.below(box(cells[1]).left);
    expect(spoken(game)).to.match(/^يسار\./);
  });
});

describe('addLanguage', () => {
  it('reaches games that are shown, detached or yet to come, with English for the rest', async () => {
    const [shown, detached] = [await open({ lang: 'nl-BE' }), await open({ lang: 'nl' })];
    detached.remove();
    Game2048.addLanguage('NL', { help: 'Hulp' });
    document.body.append(detached);
    for (const game of [shown, detached, await open({ lang: 'nl' })]) {
      expect(await helpLabel(game)).to.equal('Hulp');
      expect(part(game, 'undo').textContent.trim()).to.equal('Undo');
    }
  });

  it("changes a region's texts alone, and yields to strings", async () => {
    Game2048.addLanguage('de-AT', { help: 'Anleitung', undo: 'Retour' });
    const game = await open({ lang: 'de-AT', strings: '{"undo": "Hoppla"}' });
    const labels = ['help', 'undo', 'sound'].map((name) => part(game, name).textContent.trim());
    expect(labels).to.eql(['Anleitung', 'Hoppla', 'Ton']);
    expect(await helpLabel(await open({ lang: 'de' }))).to.equal('Hilfe');
  });

  it('mirrors for an added right-to-left language', async () => {
    const game = await open({ lang: 'he' });
    Game2048.addLanguage('he', { help: 'עזרה' });
    await settled(game);
    expect(box(part(game, 'new-game')).left).to.be.above(box(part(game, 'sound')).left);
  });

  it('throws without a tag, and warns of texts that it cannot use', async () => {
    for (const tag of ['', 'Dutch', undefined, { help: 'Hulp' }]) {
      expect(() => Game2048.addLanguage(tag, {})).to.throw(TypeError, /needs a tag/);
    }
    Game2048.addLanguage('fi', { help: 'Ohje', hlep: 'Ohje' });
    expect(await helpLabel(await open({ lang: 'fi' }))).to.equal('Ohje');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('strings.hlep');
  });
});

describe("the header's buttons", () => {
  const ORDER = ['new-game', 'undo', 'hint', 'help', 'sound'];
  const withWords = (game) => ORDER.filter((name) => parts(game, name).some(showsWords));

  it('keep the words of New game and Undo at 400 px in every language', async () => {
    const game = await open();
    for (const lang of LANGUAGES) {
      for (const hints of [0, Infinity, 10]) {
        Object.assign(game, { lang, hints });
        await game.updateComplete;
        expect(withWords(game), `${lang}, ${hints} hints`).to.include.members(ORDER.slice(0, 2));
      }
    }
  });

  it('give way to icons as the slot `actions` grows, the main ones last', async () => {
    const game = await mount(
      '<game-2048 storage="off" hints style="width: 600px"><i slot="actions">.</i></game-2048>',
    );
    game.strings = { newGame: 'New', getHint: 'Tip' };
    await game.updateComplete;
    const steps = new Set();
    for (let taken = 12; taken <= 360; taken += 12) {
      game.firstChild.style.width = `${taken}px`;
      await settled(game);
      steps.add(withWords(game).join());
    }
    expect([...steps]).to.eql([5, 2, 1, 0].map((count) => ORDER.slice(0, count).join()));
  });
});

describe('no text is cut', () => {
  const BOXES = ['width: 400px', 'width: 220px', 'width: 640px; height: 300px'];
  const moveLeft = (game) => game.move('left');
  const pressOn = (name) => (game) => part(game, name).click();
  const SCENES = {
    playing: [PAIR, () => {}],
    help: [PAIR, pressOn('help')],
    win: [ABOUT_TO_WIN, moveLeft],
    loss: [ABOUT_TO_LOSE, moveLeft],
    both: [ABOUT_TO_DO_BOTH, moveLeft],
    'a large score': ['65536 65536 0/0 0 0/0 0 0', moveLeft],
  };

  for (const lang of sample(isChromium ? LANGUAGES : SAMPLE, 3)) {
    it(`in ${lang}`, async () => {
      const games = [];
      for (const [scene, [start, act]] of Object.entries(SCENES)) {
        const goal = scene === 'a large score' ? 131072 : 2048;
        const game = await open({ lang, start, goal, seed: 'daily', share: '', hints: 3 });
        game.style.cssText = STILL;
        act(game);
        games.push([scene, game]);
      }
      for (const size of BOXES) {
        // A board that is far from the screen has no layout yet, so they all lie in its corner.
        for (const [, game] of games)
          game.style.cssText = `${STILL + size}; position: fixed; top: 0`;
        await settled(games[0][1]);
        for (const [scene, game] of games) {
          expect(cutTexts(game), `${scene}, ${size}`).to.eql([]);
          const message = part(game, 'message');
          // Only the two longest may have to be scrolled, and not at the default size.
          if (!message || (/help|both/.test(scene) && size !== BOXES[0])) continue;
          expect(message.scrollHeight - message.clientHeight, `${scene}, ${size}`).to.be.below(2);
        }
      }
    });
  }
});
