// Every change to a score table's state is an event that goes through `nextState`, which is pure.
import { afterAction, type Action } from './actions.js';
import { afterAnswer, type Answered } from './answers.js';
import { afterPlay, withOtherPlayer, type Played } from './games.js';
import { currentPlayer, nextSender, type Players } from './players.js';
import { withRead } from './requests.js';
import type { State } from './state.js';

export type ScoresEvent =
  | Played
  | Answered
  | Action
  /** The players were read from storage, where another tab may have changed them. */
  | { type: 'stored'; players: Players }
  | { type: 'configured'; isReadonly: boolean }
  /** The table has come near the screen. */
  | { type: 'seen' }
  /** The page has opened, the reader or the connection is back, or a retry is due. */
  | { type: 'refresh' }
  /** The first of the waiting requests is on its way. */
  | { type: 'requested' };

function afterStorage(state: State, players: Players): State {
  // Until somebody joins, the storage is empty and cannot say which account is signed in.
  const accountId = state.table ? state.players.accountId : players.accountId;
  const next = { ...state, players: { ...players, accountId } };
  const before = currentPlayer(state.players);
  if (!state.table || currentPlayer(next.players)?.token === before?.token) return next;
  return withRead(before ? withOtherPlayer(next) : next);
}

export function nextState(state: State, event: ScoresEvent): State {
  switch (event.type) {
    case 'played':
      return afterPlay(state, event);
    case 'answered':
      return afterAnswer(state, event);
    case 'stored':
      return afterStorage(state, event.players);
    case 'configured':
      return { ...state, isReadonly: event.isReadonly, dialog: undefined };
    case 'seen':
      return state.isWanted ? state : withRead(state);
    case 'refresh':
      return state.isWanted || nextSender(state.players) ? withRead(state) : state;
    case 'requested':
      return { ...state, requests: state.requests.slice(1) };
    default:
      return afterAction(state, event);
  }
}
