import { begin, NOTHING_USED, playOn, type Game } from './game.js';
import { withChoices, type Choices } from './progress.js';
import { fingerprint } from './random.js';
import { MAX_LENGTH, refuse, toReplay, type Refusal } from './replay.js';
import type { Setup } from './setup.js';
import { illegalMove, readExpected } from './verify.js';

const VERSION = '1';
const FIELDS = /^s1\.([01])\.([01])\.((?:\d{1,15}\.){4})([\w-]{0,24})\.([\w.-]+)$/;

type Reading = { ok: true; game: Game; isSnapshot: boolean } | Refusal;

/** The whole game as one URL-safe string. It ends in a checksum, so that any damage shows. */
export function toSnapshot(game: Game): string {
  const body = [
    `s${VERSION}`,
    Number(game.undoStep !== null),
    Number(game.keptPlaying),
    game.undosUsed,
    game.revivesUsed,
    game.restartsUsed,
    game.hintsUsed,
    game.hinted,
    toReplay(game),
  ].join('.');
  return `${body}.${fingerprint(body)}`;
}

/** Only a snapshot has `choices`. A replay gets defaults with which it can be played on. */
function play(replay: string, wanted?: Setup, choices?: Choices): Reading {
  const contents = readExpected(replay, wanted);
  if (!contents.ok) return contents;
  const game = playOn(begin(contents.rules, contents.seed), contents.moves);
  const { moves, wonAt } = game.position;
  if (moves < contents.moves.length) return illegalMove(contents.moves, moves);
  const usual = { ...NOTHING_USED, undoStep: true, keptPlaying: wonAt < moves };
  return { ok: true, game: withChoices(game, choices ?? usual), isSnapshot: !!choices };
}

function readSnapshot(text: string, wanted?: Setup): Reading {
  const version = /^s(\d{1,9})\./.exec(text)?.[1] ?? VERSION;
  if (version !== VERSION) {
    const message = `The snapshot is of format ${version}; this engine reads ${VERSION}.`;
    return refuse('unknown-version', message);
  }
  const body = text.slice(0, text.lastIndexOf('.'));
  const fields = text === `${body}.${fingerprint(body)}` && FIELDS.exec(body);
  if (!fields) return refuse('malformed', 'The snapshot is cut short or damaged.');

  const [, undoStep, keptPlaying, counts, hinted, replay] = fields;
  const [undosUsed, revivesUsed, restartsUsed, hintsUsed] = counts.split('.').map(Number);
  return play(replay, wanted, {
    undoStep: undoStep === '1',
    keptPlaying: keptPlaying === '1',
    undosUsed,
    revivesUsed,
    restartsUsed,
    hintsUsed,
    hinted,
  });
}

/** The game in a snapshot or a replay. Never throws. */
export function readGame(input: unknown, wanted?: Setup): Reading {
  if (typeof input !== 'string') {
    return refuse('malformed', 'A snapshot or replay must be a string.');
  }
  if (input.length > MAX_LENGTH) {
    return refuse('too-long', `The text is longer than ${MAX_LENGTH} characters.`);
  }
  const text = input.trim();
  return /^s\d/.test(text) ? readSnapshot(text, wanted) : play(text, wanted);
}
