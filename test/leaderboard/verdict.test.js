// Which games go to a table, by who played them and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingerprintOf } from '../../dist/esm/extras/scores/players.js';
import { verdictOn } from '../../dist/esm/extras/scores/verdict.js';
import { at, guests, NOW, playerNamed, tableWith } from './situations.js';

const GAME = {
  seed: 'x',
  day: '',
  score: 500,
  replay: 'r',
  playedAt: NOW,
  isOwn: true,
  isMovedHere: true,
};
const ann = playerNamed('Ann');
const annWithGame = { ...ann, lastGame: fingerprintOf(GAME) };
const bob = playerNamed('Bob');
const found = { isMovedHere: false };
const daily = { seed: 'daily', period: 'day', first: '2026-03-18', last: '2026-03-18' };
const ofDay = (day) => ({ seed: day, day });
const signedIn = (accountId, ...all) => ({ all, accountId });

/** Unless a case says otherwise, Ann has joined a weekly table and has just played the game. */
const CASES = [
  ['send', 'a player who has joined'],
  ['offer', 'a player who has not joined', { players: guests() }],
  ['offer', 'a player who has removed their row', { players: guests({ ...ann, name: undefined }) }],
  ['send', 'an anonymous player of version 1.1', { players: guests({ ...ann, name: '' }) }],
  ['send', 'a server that is down', { table: null }],
  ['no-points', 'a game with no points', { game: { score: 0 } }],
  ['loaded', 'a loaded game', { game: { isOwn: false } }],
  ['loaded', 'a loaded game while the server is down', { game: { isOwn: false }, table: null }],
  ['offer', 'a game from a save or a backup', { game: found }],

  ['too-late', "Sunday's game", { game: { ...found, playedAt: at('2026-03-15T23:59Z') } }],
  ['offer', "Monday's game", { game: { ...found, playedAt: at('2026-03-16T00:00Z') } }],
  [
    'too-late',
    "Sunday's game in a tab that stayed open",
    { game: { playedAt: at('2026-03-15T12:00Z') } },
  ],
  [
    'send',
    'Sunday in UTC, but Monday at +05:30',
    { game: { playedAt: at('2026-03-15T18:30Z') }, table: { timezone: '+05:30' } },
  ],
  [
    'too-late',
    'Monday in UTC, but Sunday in New York',
    { game: { playedAt: at('2026-03-16T03:00Z') }, table: { timezone: 'America/New_York' } },
  ],
  [
    'too-late',
    'a game from before the contest',
    { game: { playedAt: at('2026-03-16T12:00Z') }, table: { opens: '2026-03-17' } },
  ],
  [
    'offer',
    'an old game in a table of all time',
    { game: { ...found, playedAt: 1 }, table: { first: null, last: null } },
  ],
  [
    'send',
    'a device whose clock is years behind',
    { game: { playedAt: at('2001-01-01T12:00Z') }, table: { readAt: at('2001-01-01T12:00Z') } },
  ],
  ['closed', 'a table that is not open', { table: { isOpen: false } }],

  ['send', "today's daily game", { game: ofDay('2026-03-18'), table: daily }],
  ['send', "yesterday's daily game", { game: ofDay('2026-03-17'), table: daily }],
  ['closed', 'a day from the archive', { game: ofDay('2026-03-16'), table: daily }],
  [
    'closed',
    'a day that the server calls closed',
    { game: ofDay('2026-03-18'), table: { ...daily, isOpen: false } },
  ],
  ['other-seed', 'a challenge beside a daily table', { table: daily }],
  ['other-seed', 'a challenge beside a fixed seed', { table: { seed: 'class' } }],

  ['not-better', 'an equal score', { table: { you: { score: 500 } } }],
  ['send', 'a better score', { table: { you: { score: 496 } } }],
  [
    'send',
    'a worse score in a week that began after the last answer',
    { game: { playedAt: at('2026-03-23T00:01Z') }, table: { you: { score: 900 } } },
  ],
  [
    'send',
    "a score below today's, for yesterday",
    { game: ofDay('2026-03-17'), table: { ...daily, you: { score: 900 } } },
  ],
  ['removed', 'a removed player', { table: { isRemoved: true } }],

  [
    'claimed',
    'a game that was sent before a reload',
    { game: found, players: guests(annWithGame) },
  ],
  ['claimed', "Ann's game after she has left", { game: found, players: { all: [annWithGame] } }],
  ['offer', "Ann's moves, made again by the next person", { players: { all: [annWithGame] } }],
  ['offer', 'a shared computer', { players: guests(bob, ann) }],
  [
    'offer',
    'a worse game on a shared computer',
    { players: guests(bob, ann), table: { you: { score: 900 } } },
  ],

  ['sign-in', 'a visitor who is signed out', { table: { signIn: 'https://example.com/' } }],
  [
    'send',
    'an account that has joined',
    { players: signedIn('a', bob, { ...ann, accountId: 'a' }) },
  ],
  [
    'offer',
    'an account that has not, where a guest has',
    { players: { ...guests(ann), accountId: 'b' } },
  ],
  [
    'claimed',
    "another account's game",
    { game: found, players: signedIn('b', { ...annWithGame, accountId: 'a' }) },
  ],
];

for (const [verdict, situation, { game, players = guests(ann), table } = {}] of CASES) {
  test(`${situation}: ${verdict}`, () => {
    const reading = table === null ? undefined : tableWith(table);
    assert.equal(verdictOn({ ...GAME, ...game }, players, reading), verdict);
  });
}
