// What a score table does when its game changes.
import type { Cause } from '../../element/match/events.js';
import { isSameSetup } from './fit.js';
import { currentPlayer, fingerprintOf, withChanges, withEntry } from './players.js';
import { withRead } from './requests.js';
import { dayToRead, EMPTY_DRAFT, gameOnBoard, gameToOffer, takesGame } from './state.js';
import type { Board, State } from './state.js';
import { verdictOn, type PlayedGame } from './verdict.js';

export interface Played {
  type: 'played';
  /** Missing if there is no game any more. */
  board?: Board;
  cause: Cause;
}

/** Counts a game as the current player's if the verdict allows that, and otherwise holds it. */
function withSettled(state: State, game: PlayedGame): State {
  const { players, table, failure, board } = state;
  const verdict = table || failure ? verdictOn(game, players, table) : undefined;
  const player = currentPlayer(players);
  const isCredited = verdict === 'send' || (verdict === 'not-better' && game.isMovedHere);
  const origin = isCredited && game.replay === board?.replay ? 'credited' : state.origin;
  if (verdict === 'send') {
    return { ...state, origin, players: withEntry(players, player!.token, game) };
  }
  const next = { ...state, origin, held: [...state.held, game] };
  if (!isCredited || !player?.accountId) return next;
  // An account's worse game is theirs too, and must not be offered to the next user who signs in.
  return {
    ...next,
    players: withChanges(players, player.token, { lastGame: fingerprintOf(game) }),
  };
}

/** Judges the held games again, after the server has answered or failed to. One offer remains. */
export function withHeldSettled(state: State): State {
  if (!takesGame(state)) return { ...state, held: [] };
  const next = state.held.reduce(withSettled, { ...state, held: [] });
  const offer = gameToOffer(next.held, next);
  return { ...next, held: offer ? [offer] : [] };
}

/** Keeps the rows, but marks none of them as the reader's until the server has been asked again. */
export function withoutOwnRow(state: State): State {
  const { table } = state;
  if (!table) return state;
  const top = table.top.map((row) => ({ ...row, isYou: false }));
  return { ...state, table: { ...table, top, you: null, isRemoved: false } };
}

/** Drops all that belonged to the person who was at the browser before. */
export function withOtherPlayer(state: State): State {
  return {
    ...withoutOwnRow(state),
    origin: 'found',
    held: [],
    failedSends: 0,
    refusal: undefined,
    improvement: undefined,
    dialog: undefined,
    draft: EMPTY_DRAFT,
    watched: undefined,
  };
}

function originAfter({ board: before, origin }: State, { board, cause }: Played): State['origin'] {
  if (cause === 'move') return 'moved';
  if (cause === 'restart' || cause === 'load') return 'found';
  const isTakenBack = cause === 'undo' || cause === 'revive';
  return isTakenBack || board?.replay === before?.replay ? origin : 'found';
}

/** A game is judged when a move ends it, and when New game gives it up. */
export function afterPlay(state: State, event: Played): State {
  const { board, cause } = event;
  let next: State = { ...state, board, origin: originAfter(state, event) };
  const hasEnded = cause === 'move' && !!board?.isEnded;
  const finished = hasEnded ? gameOnBoard(next) : cause === 'restart' && gameOnBoard(state);

  if (!isSameSetup(board?.setup, state.board?.setup)) next.held = [];
  if (next.origin === 'found') next.improvement = undefined;
  if (hasEnded) next.refusal = undefined;
  // The form moves under the table when the message closes, so that a typed name is not lost.
  if (next.dialog?.place === 'message' && !board?.isEnded) {
    next.dialog = next.dialog.disowned ? undefined : { ...next.dialog, place: 'table' };
  }
  const isOtherDay = dayToRead(next) !== dayToRead(state);
  if (isOtherDay) next = { ...next, pages: 1, refusal: undefined, watched: undefined };

  const isNew = finished && finished.score > 0 && finished.isOwn && takesGame(next);
  if (isNew) next = withSettled(next, finished);

  const hasPlayers = next.players.all.length > 0;
  const needsRead = next.isWanted
    ? isOtherDay || (isNew && (hasEnded || hasPlayers))
    : // A read at the first move tells who is signed in during the game, and not only after it.
      board?.isEnded || (hasPlayers && (isNew || cause === 'move'));
  return needsRead ? withRead(next) : next;
}
