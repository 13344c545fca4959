// Puts requests into a state's queue. The controller makes them, and reports the answers.
import type { Request } from './client.js';
import { currentPlayer, nextSender } from './players.js';
import { dayToRead, type State } from './state.js';

export const withRequest = (state: State, request: Request): State => ({
  ...state,
  requests: [...state.requests, request],
});

/** Asks for fresh rows, in place of any read that still waits. Waiting games are sent after it. */
export function withRead(state: State): State {
  const requests = state.requests.filter(({ kind }) => kind !== 'read');
  const token = currentPlayer(state.players)?.token;
  return withRequest(
    { ...state, requests, isWanted: true },
    { kind: 'read', token, day: dayToRead(state), pages: state.pages },
  );
}

/** Sends a waiting game. Call this only on a fresh answer, which tells who is signed in now. */
export function withSend(state: State): State {
  const { table, players, isReadonly, requests } = state;
  const player = nextSender(players);
  if (!table || !player || isReadonly || table.signIn || requests.length) return state;
  const { token, name = '', outbox } = player;
  const [entry] = outbox;
  // A row keeps its address, which the player may have changed since on another device.
  const isShown =
    player === currentPlayer(players) && (table.seed !== 'daily' || table.day === entry.day);
  const email = table.contact && !(isShown && table.you) ? player.email : undefined;
  return withRequest(state, { kind: 'send', token, name, email, entry });
}
