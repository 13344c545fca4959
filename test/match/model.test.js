// Seeded use of several games on two pages, against a plain model of what the reader has played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS } from '../../dist/esm/engine/index.js';
import { encodeRules } from '../../dist/esm/engine/replay.js';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { chance } from '../tooling/games.js';
import { rounds } from '../tooling/sample.js';
import { DAY, MINUTE, Site } from './site.js';

const SESSIONS = rounds(600);
const STEPS = 150;
const OPTIONS = {
  seed: [null, 'a', 'daily', 'daily', '2027-01-10', '2027-01-11'],
  storage: [null, null, null, 'b', 'off'],
  goal: [16, 16, 32],
  restarts: [null, 1],
};

const dayOf = (time) => Math.floor(new Date(time) / DAY);
const idOf = ({ saved }) => saved.id;
const rulesOf = (match) => encodeRules(idOf(match).rules);
const slotOf = (match) => `${rulesOf(match)} ${idOf(match).seed} ${idOf(match).name}`;
const streakOf = (match) => `${rulesOf(match)} ${idOf(match).name}`;

/** What must not be lost: each slot's last game, each best score, and each finished day. */
class Model {
  games = new Map();
  bests = new Map();
  days = new Set();

  note(match, now) {
    const { game, saved, page } = match;
    if (match.options.storage === 'off') return;
    // Which of two twins is saved is checked in test/stats/model.test.js.
    const isSaved = page.saves.slot(saved.id).save === saved.save;
    if (isSaved) this.games.set(slotOf(match), toSnapshot(game));
    this.bests.set(rulesOf(match), Math.max(this.best(match), game.position.score));
    const isInTime = [0, 1].includes(dayOf(now) - dayOf(idOf(match).seed ?? NaN));
    const isFinished = game.position.wonAt || match.status === 'lost';
    if (isInTime && isFinished) this.days.add(`${streakOf(match)} ${dayOf(game.seed)}`);
  }

  best(match) {
    return this.bests.get(rulesOf(match)) ?? 0;
  }

  streak(match, now) {
    const has = (day) => this.days.has(`${streakOf(match)} ${day}`);
    const last = dayOf(now) - (has(dayOf(now)) ? 0 : 1);
    let length = 0;
    while (has(last - length)) length++;
    return length;
  }

  /** For a game that has just opened its slot. */
  check(match, now, what) {
    if (match.options.storage === 'off') return;
    const last = this.games.get(slotOf(match));
    if (last) assert.equal(toSnapshot(match.game), last, what);
    else assert.equal(match.game.position.moves, 0, what);
    assert.deepEqual(
      { best: match.best, streak: match.streak },
      { best: this.best(match), streak: this.streak(match, now) },
      what,
    );
  }
}

test(`${SESSIONS} sessions with several games, changing options, full storage and midnight lose nothing`, () => {
  const { below, pick } = chance(17);
  const counts = { switches: 0, failedWrites: 0, days: 0, streaks: 0 };

  for (let session = 0; session < SESSIONS; session++) {
    const site = Object.assign(new Site(), { time: Date.UTC(2027, 0, 11, 23) });
    const model = new Model();
    const pages = [site.page(), site.page()];
    const anyOptions = () => ({
      rows: 3,
      columns: 3,
      ...Object.fromEntries(Object.entries(OPTIONS).map(([name, values]) => [name, pick(values)])),
    });
    const played = [];
    let page = pages[0];

    function add(onPage) {
      const attributes = anyOptions();
      const match = Object.assign(site.open(attributes, onPage), { attributes, heardScore: 0 });
      match.heardScore = match.game.position.score;
      match.listener = (type, { delta }) => void (match.heardScore += delta ?? 0);
      return match;
    }
    const games = [0, 0, 0, 1, 1].map((index) => add(pages[index]));
    const anyGame = () => pick(games.filter((match) => match.page === page));

    function act(action) {
      const match = anyGame();
      if (!action(match)) return;
      model.note(match, site.time);
      played.push({ ...match.attributes, seed: idOf(match).seed });
      counts.failedWrites += match.saveFailed;
    }
    const move = () => act((match) => match.move(pick(DIRECTIONS)));

    function changeOption() {
      const match = anyGame();
      const [name, values] = pick(Object.entries(OPTIONS));
      const slot = match.saved;
      match.attributes = { ...match.attributes, [name]: pick(values) };
      match.setAttributes(match.attributes);
      if (match.saved === slot) return;
      counts.switches++;
      model.check(match, site.time, `session ${session}, after a change of ${name}`);
    }

    function replace() {
      const index = games.indexOf(anyGame());
      games[index] = add(page);
      model.check(games[index], site.time, `session ${session}, in a new element`);
    }

    /** What could not be written is known to its own page alone, so there is room again first. */
    function goToOtherTab() {
      site.isFull = false;
      page.saves.write();
      page = pages.find((other) => other !== page);
      for (const match of games.filter((one) => one.page === page)) {
        match.sync();
        counts.days += match.followDay();
      }
    }

    const steps = [
      ...Array(24).fill(move),
      ...['undo', 'keepPlaying', 'newGame'].map((name) => () => act((match) => match[name]())),
      ...Array(3).fill(changeOption),
      replace,
      goToOtherTab,
      () => (site.isFull = !below(2)),
      () => (site.time += pick([20 * MINUTE, 40 * MINUTE, DAY / 2])),
    ];
    for (let step = 0; step < STEPS; step++) {
      site.time += 10;
      pick(steps)();
    }

    goToOtherTab();
    for (const match of games) assert.equal(match.heardScore, match.game.position.score);
    for (const attributes of played) {
      const reloaded = site.create(attributes);
      model.check(reloaded, site.time, `session ${session}, after a reload`);
      counts.streaks += reloaded.streak > 0;
    }
    assert.deepEqual(site.warnings, []);
  }
  for (const [name, count] of Object.entries(counts))
    assert.ok(count > SESSIONS / 10, `${count} ${name}`);
});
