import { expect } from 'chai';
import { readReplay } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR, playOut } from '../tooling/games.js';
import {
  arrow,
  button,
  click,
  drag,
  expectPictureOfBoard,
  focused,
  listen,
  mount,
  open,
  openFocused,
  part,
  press,
  settled,
  spoken,
} from './driver.js';
import { rounds } from '../tooling/sample.js';

const golden = await (await fetch('/test/fixtures/golden-v1.json')).json();
const keysOf = (limit) => playOut({ seed: 'hello' }, limit).directions.map(arrow);
const directionsOf = ({ events }) =>
  events.filter(({ type }) => type === 'move').map(({ detail }) => detail.direction);
const messageText = (game) => part(game, 'message')?.textContent;

describe('whole games with real keys', () => {
  it('from two tiles to 2048, and on', async function () {
    this.timeout(180_000);
    const { replay, result } = golden.replays.find(({ name }) => name === 'won');
    const game = await openFocused();
    const { events } = listen(game);
    const { moves } = readReplay(replay);
    const byKey = moves.splice(-rounds(moves.length, 100));
    for (const direction of moves) game.move(direction);
    await press(...byKey.map(arrow));
    const wins = events.filter(({ type }) => type === 'win');
    expect(wins).to.have.length(1);
    expect(wins[0].detail).to.deep.include({ replay, score: result.score, board: result.board });
    expect(messageText(game)).to.include('You win!').and.include(result.score);

    await press('ArrowDown');
    expect(game.moves).to.equal(result.moves);
    await settled(game);
    await click(button(game, 'Keep playing'));
    await press('ArrowDown');
    expect(game.moves).to.equal(result.moves + 1);
    await press('ArrowLeft', 'ArrowUp');
    expect(events.filter(({ type }) => type === 'win')).to.have.length(1);
    await expectPictureOfBoard(game);
  });

  it('to a loss, a revive by the button, and on', async () => {
    const game = await openFocused();
    const keys = keysOf();
    await press(...keys);
    expect(messageText(game)).to.include('Game over').and.include('two moves');
    await settled(game);
    await click(button(game, 'Revive'));
    expect(game).to.include({ status: 'playing', moves: keys.length - 2, canUndo: false });
    await press(keys.at(-2));
    expect(game.moves).to.equal(keys.length - 1);
    await expectPictureOfBoard(game);
  });

  it('many keys with no pause give the same game as slow ones', async function () {
    this.timeout(180_000);
    const keys = playOut({ seed: 'hello', rows: 8 }, rounds(200)).directions.map(arrow);
    const fast = await openFocused({ rows: 8 });
    await press(...keys);
    await expectPictureOfBoard(fast);
    fast.remove();
    const slow = await openFocused({ rows: 8 });
    for (const [index, key] of keys.entries()) {
      await press(key);
      if (index % 10 === 0) await settled(slow);
    }
    expect({ moves: fast.moves, replay: fast.replay }).to.eql({
      moves: rounds(200),
      replay: slow.replay,
    });
  });
});

describe('keys', () => {
  it('are arrows and WASD, and Ctrl or Cmd+Z undoes', async () => {
    const game = await openFocused({ start: '0 0 0 0 0/0 0 0 0 0/0 0 8 0 0/0 0 0 0 0/0 0 0 0 0' });
    const heard = listen(game);
    await press('w', 'a', 's', 'd', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
    expect(directionsOf(heard).join()).to.equal('up,left,down,right,up,left,down,right');
    await press('Control+z');
    expect(game.moves).to.equal(7);
  });

  it('leave the game alone when they are other keys or carry a modifier', async () => {
    const game = await openFocused({ start: PAIR });
    game.move('down');
    const heard = listen(game);
    await press('r', 'n', 'z', 'Enter', 'Control+ArrowUp', 'Alt+ArrowUp', 'Control+Shift+z');
    expect(heard.types()).to.equal('');
  });

  it('stop at the game if it takes them, and pass if not', async () => {
    await openFocused();
    const seen = [];
    const listening = new AbortController();
    for (const type of ['keydown', 'keyup']) {
      addEventListener(
        type,
        (event) => seen.push(`${event.key}${event.defaultPrevented ? '!' : ''}`),
        listening,
      );
    }
    await press('s', 'ArrowLeft', 'ArrowLeft', 'x', 'Escape');
    listening.abort();
    expect(seen).to.eql(['x', 'x', 'Escape', 'Escape']);
  });

  it('go only to the focused game, and never out of a comment box', async () => {
    const game = `<game-2048 start="${PAIR}" storage="off" style="float: left; width: 300px"></game-2048>`;
    const first = await mount(`<textarea style="display: block"></textarea>${game}${game}`);
    const [comment, second] = [first.previousSibling, first.nextSibling];
    expect(document.activeElement).to.equal(document.body);
    await click(comment);
    await press('w', 'a', 's', 'd', 'ArrowLeft', 'x');
    expect(comment.value).to.equal('wasxd');
    await click(part(second, 'board'));
    await press('ArrowDown');
    expect({ firstMoves: first.moves, secondMoves: second.moves }).to.eql({
      firstMoves: 0,
      secondMoves: 1,
    });
  });

  it('with keys="page" count anywhere but in controls, for the visible game used last', async () => {
    const game = `<game-2048 keys="page" rows="8" seed="1" storage="off" style="float: left; width: 300px"></game-2048>`;
    const first =
      await mount(`<p>Text <input /> <select><option>a</select> <span contenteditable>b</span> <button>c</button>
      <span role="slider" tabindex="0">d</span></p>${game}${game}`);
    const [text, second] = [first.previousSibling, first.nextSibling];
    await click(text);
    await press('ArrowDown');
    for (const control of text.children) {
      control.focus();
      await press('w');
    }
    expect({ firstMoves: first.moves, secondMoves: second.moves }).to.eql({
      firstMoves: 1,
      secondMoves: 0,
    });

    await click(part(second, 'board'));
    await press('ArrowDown');
    await click(text);
    await press('ArrowUp');
    expect({ firstMoves: first.moves, secondMoves: second.moves }).to.eql({
      firstMoves: 1,
      secondMoves: 2,
    });
    second.hidden = true;
    await press('ArrowUp');
    first.keys = 'focus';
    await press('ArrowDown');
    expect({ firstMoves: first.moves, secondMoves: second.moves }).to.eql({
      firstMoves: 2,
      secondMoves: 2,
    });
  });
});

describe('mouse swipes', () => {
  it('move once from about 20 px, also when they end off the board', async () => {
    const game = await open({ rows: 8, columns: 8 });
    const heard = listen(game);
    for (const [right, down] of [
      [12, 5],
      [25, 5],
      [-5, 25],
      [-25, 0],
      [0, -25],
      [400, 30],
    ]) {
      await drag(part(game, 'board'), right, down);
    }
    await drag(part(game, 'score'), -100, 0);
    expect(directionsOf(heard)).to.eql(['right', 'down', 'left', 'up', 'right']);
  });
});

describe('buttons and messages', () => {
  it('a click leaves focus where a listener has put it', async () => {
    const game = await mount('<input /><game-2048 storage="off"></game-2048>');
    game.addEventListener('restart', () => game.previousSibling.focus());
    await click(button(game, 'New game'));
    expect(document.activeElement).to.equal(game.previousSibling);
  });

  for (const name of ['New game', 'Undo', 'Sound']) {
    it(`after a click on ${name}, arrows work and Space or Enter presses nothing`, async () => {
      const game = await open({ start: PAIR });
      await click(button(game, name));
      await press('ArrowDown');
      const heard = listen(game);
      await press(' ', 'Enter');
      expect({ moves: game.moves, events: heard.types() }).to.eql({ moves: 1, events: '' });
    });
  }

  it('playing takes focus off a button that was reached by Tab', async () => {
    const game = await open({ start: PAIR });
    part(game, 'new-game').focus();
    await press('ArrowDown', 'Enter');
    expect(game.moves).to.equal(1);
  });

  it('New game asks from ten moves on, and no second slip answers', async () => {
    const game = await openFocused();
    await press(...keysOf(9));
    await click(part(game, 'new-game'));
    expect(game.moves).to.equal(0);

    await press(...keysOf(10));
    await click(part(game, 'new-game'));
    await click(part(game, 'new-game'));
    await press('Enter', ' ', 'ArrowLeft', 'ArrowRight', 'Control+z');
    expect(messageText(game)).to.include('Really start over?');
    scrollTo(0, 0);
    await click(button(game, 'Cancel'));
    expect({ moves: game.moves, messageText: messageText(game) }).to.eql({
      moves: 10,
      messageText: undefined,
    });

    await click(part(game, 'new-game'));
    await click(button(game, 'New game'));
    expect({ moves: game.moves, messageText: messageText(game) }).to.eql({
      moves: 0,
      messageText: undefined,
    });
  });

  it('while Help is open, keys and swipes move nothing, and a method that acts closes it', async () => {
    const game = await open({ start: PAIR, goal: 64, revives: 0 });
    await click(button(game, 'Help'));
    await press('ArrowDown');
    await drag(part(game, 'cell'), 0, 60);
    game.undo();
    await game.updateComplete;
    expect(game.moves).to.equal(0);
    expect(messageText(game))
      .to.include('Make 64 to win')
      .and.include('Undo')
      .and.not.include('Revive');
    game.move('down');
    await game.updateComplete;
    expect(messageText(game)).to.equal(undefined);
  });

  it('while Help or the question is open, the keys of the game scroll no page', async () => {
    await mount('<div style="height: 4000px; position: absolute; width: 1px"></div>');
    const game = await openFocused();
    await press(...keysOf(10));
    const passed = [];
    const note = (event) => setTimeout(() => event.defaultPrevented || passed.push(event.key));
    addEventListener('keydown', note, true);
    for (const opener of ['help', 'new-game']) {
      await click(part(game, opener));
      await press('ArrowDown', 'ArrowDown', 's', ' ');
      await settled(game);
      expect({ hasMessage: messageText(game) !== undefined, scrollY, passed }).to.eql({
        hasMessage: true,
        scrollY: 0,
        passed: [],
      });
    }
    removeEventListener('keydown', note, true);
  });

  it('names both a win and a loss', async () => {
    const game = await openFocused({ start: ABOUT_TO_DO_BOTH });
    await press('ArrowLeft');
    expect(messageText(game))
      .to.match(/You win.*no moves/s)
      .and.not.include('Keep playing');
  });
});

describe('the keyboard alone', () => {
  it('reaches everything with a visible focus, and Tab leaves', async () => {
    const game = await mount(
      `<input /><game-2048 storage="off" start="${PAIR}"></game-2048><input />`,
    );
    await click(game.previousSibling);
    for (const name of [
      'New game',
      'Undo',
      'Help',
      'Sound',
      'Board',
      'Up',
      'Left',
      'Right',
      'Down',
    ]) {
      await press('Tab');
      expect(focused(game).getAttribute('aria-label')).to.equal(name);
      expect(getComputedStyle(focused(game))).to.include({
        outlineStyle: 'solid',
        opacity: name === 'Undo' ? '0.4' : '1',
      });
    }
    await press('Enter');
    expect({ moves: game.moves, focused: focused(game) }).to.eql({
      moves: 1,
      focused: button(game, 'Down'),
    });
    await press('Tab');
    expect(document.activeElement).to.equal(game.nextSibling);
  });

  it('Help takes focus, and Escape gives it back', async () => {
    const game = await open();
    part(game, 'help').focus();
    await press('Enter');
    expect(focused(game)).to.equal(part(game, 'message'));
    await press('Escape');
    expect({ focused: focused(game), messageText: messageText(game) }).to.eql({
      focused: part(game, 'help'),
      messageText: undefined,
    });
  });

  it('a loss takes focus, and a revive gives it back', async () => {
    const game = await openFocused({ start: ABOUT_TO_LOSE });
    await press('ArrowLeft');
    expect(focused(game)).to.equal(part(game, 'message'));
    await press('Tab', 'Enter');
    expect({ status: game.status, focused: focused(game) }).to.eql({
      status: 'playing',
      focused: part(game, 'board'),
    });
  });

  it('a message takes no focus from the page', async () => {
    const game = await mount(
      `<input /><game-2048 storage="off" start="${ABOUT_TO_WIN}"></game-2048>`,
    );
    await click(game.previousSibling);
    game.move('left');
    await game.updateComplete;
    expect(document.activeElement).to.equal(game.previousSibling);
  });

  it('autofocus and focus() give the game the keys, but autofocus takes them from no one', async () => {
    const first = await open({ autofocus: '' });
    const second = await open({ autofocus: '' });
    expect(focused(first)).to.equal(part(first, 'board'));
    second.focus();
    expect(focused(second)).to.equal(part(second, 'board'));
  });

  it('Help shows the direction buttons, and they can be clicked', async () => {
    const game = await open({ start: PAIR });
    await click(button(game, 'Help'));
    await click(button(game, 'Arrow buttons'));
    await click(button(game, 'Down'));
    await press('ArrowUp');
    expect(game.moves).to.equal(2);
  });
});

describe('announcements', () => {
  it('do not repeat a move when Help opens and closes', async () => {
    const game = await openFocused({ start: PAIR });
    await press('ArrowLeft');
    await click(button(game, 'Help'));
    expect(spoken(game)).to.equal('');
    await press('Escape');
    expect(spoken(game)).to.equal('');
  });

  it('tell of each move, blocked move, undo, win and loss', async () => {
    const game = await openFocused({ start: PAIR });
    const status = game.shadowRoot.querySelector('[role=status]');
    expect(status.textContent).to.equal('');
    await press('ArrowUp');
    const blocked = status.textContent;
    await press('ArrowUp');
    expect(spoken(game)).to.equal('Up. Nothing moves.');
    expect(status.textContent).not.to.equal(blocked);

    await press('ArrowLeft');
    const [, tile, row, column] =
      /^Left\. Made 4\. Score 4\. New (\d) in row (\d), column (\d)\.$/.exec(spoken(game));
    expect(game.board[row - 1][column - 1]).to.equal(Number(tile));
    await press('Control+z');
    expect(spoken(game)).to.equal('Taken back. Score 0.');

    for (const [start, words] of [
      [ABOUT_TO_WIN, /^You win! You made 2048. Score: 2048/],
      [ABOUT_TO_LOSE, /^Game over.*Revive/],
    ]) {
      game.start = start;
      focused(game)?.blur();
      game.move('left');
      await game.updateComplete;
      expect(spoken(game)).to.match(words);
    }
  });

  it('leave a win to the message that takes focus, so that it is not spoken twice', async () => {
    const game = await openFocused({ start: ABOUT_TO_WIN });
    await press('ArrowLeft');
    expect(focused(game).textContent).to.include('You win!');
    expect(spoken(game))
      .to.match(/^Left\. Made 2048\./)
      .and.not.include('win');
  });
});
