// What a score table does with its server's answers.
import { withPage, type Answer, type Failure, type Request } from './client.js';
import { withHeldSettled, withOtherPlayer, withoutOwnRow } from './games.js';
import { currentPlayer, nextSender, withAccountOf, withChanges, withoutEntry } from './players.js';
import type { TableAnswer } from './protocol.js';
import { withRead, withSend } from './requests.js';
import { dayToRead, EMPTY_DRAFT, type State } from './state.js';

export interface Answered {
  type: 'answered';
  request: Request;
  answer: Answer;
  now: number;
  /** A token for an account that this browser has not seen before. */
  newToken: string;
}

type Send = Extract<Request, { kind: 'send' }>;

/** Handles a failure that a retry may mend. Held games go into the outbox, which is stored. */
function afterFailure(state: State, { kind }: Request, failure: Failure): State {
  const next = withHeldSettled({ ...state, failure });
  return {
    ...next,
    failedSends: nextSender(next.players) ? state.failedSends + 1 : 0,
    watched: kind === 'replay' ? undefined : next.watched,
  };
}

/** Handles a refusal that is final, so the request is not tried again. */
function afterRefusal(state: State, request: Request, refusal: Failure): State {
  // The game may be that of a guest who has left the computer, which is no news for the next one.
  const isOwn = request.token === currentPlayer(state.players)?.token;
  const next = { ...state, failure: undefined, failedSends: 0, ...(isOwn && { refusal }) };
  const isAboutForm = refusal.reason === 'bad-name' || refusal.reason === 'bad-email';
  if (request.kind !== 'send') return isAboutForm ? next : withRead({ ...next, dialog: undefined });

  const { players } = state;
  const { token, entry, email } = request;
  // After a bad name the game waits for another. After a bad address it goes again without one.
  if (refusal.reason === 'bad-name') {
    return withSend({ ...next, players: withChanges(players, token, { name: undefined }) });
  }
  if (refusal.reason === 'bad-email' && email) {
    return withRead({ ...next, players: withChanges(players, token, { email: undefined }) });
  }
  return withRead({ ...next, players: withoutEntry(players, token, entry) });
}

/** Shows an answer's rows, and goes on with the games that wait. */
function withTable(state: State, answer: TableAnswer, event: Answered): State {
  const { request, now, newToken } = event;
  const isOtherAccount = !!state.table && answer.accountId !== state.players.accountId;
  const players = withAccountOf(state.players, answer, newToken);
  const next = {
    ...(isOtherAccount ? withOtherPlayer(state) : state),
    players,
    failure: undefined,
  };
  const shown = { ...next, table: { ...answer, readAt: now } };

  // The answer marks the row of the token that asked, and the player may have changed since.
  if (!answer.accountId && request.token !== currentPlayer(players)?.token) {
    return withRead(withoutOwnRow(shown));
  }
  // Only the first answer tells whether the table follows its game's day.
  if (request.kind === 'read' && request.day !== dayToRead(shown)) return withRead(shown);
  return withSend(withHeldSettled(shown));
}

/** After a change, the answer has only the first page of the changed row's period. */
function withChangedTable(state: State, answer: TableAnswer, event: Answered): State {
  const { table, pages } = state;
  const isShown =
    table?.seed === 'daily' ? answer.day === table.day : answer.first === table?.first;
  const isWhole = isShown && pages === 1;
  return isWhole ? withTable(state, answer, event) : withRead({ ...state, failure: undefined });
}

function afterSend(state: State, { token, entry }: Send, answer: TableAnswer): State {
  const { players, table } = state;
  const next = { ...state, players: withoutEntry(players, token, entry), failedSends: 0 };
  if (!table || token !== currentPlayer(players)?.token) return next;
  const isOnBoard = state.origin === 'credited' && entry.playedAt === state.board?.playedAt;
  const hasImproved = answer.first === table.first && entry.score > (table.you?.score ?? 0);
  if (!isOnBoard || !hasImproved) return { ...next, refusal: undefined };
  // A game is sent at its win and again at its end, and the row from before both is the one to keep.
  const before = state.improvement ? state.improvement.before : table.you;
  const improvement = { replay: entry.replay, day: answer.day, before };
  return { ...next, refusal: undefined, improvement };
}

export function afterAnswer(state: State, event: Answered): State {
  const { request, answer } = event;
  if (!answer.ok) {
    const isChange = ['send', 'edit', 'remove'].includes(request.kind);
    if (isChange && answer.isFinal) return afterRefusal(state, request, answer);
    // The row is gone, or the table has turned to a new period.
    const isOutdated = request.kind === 'replay' ? answer.reason === 'not-found' : answer.isFinal;
    if (isOutdated && request.kind !== 'read') return withRead({ ...state, watched: undefined });
    return afterFailure(state, request, answer);
  }

  const { players, table, watched } = state;
  switch (request.kind) {
    case 'read':
      return withTable(state, answer, event);
    case 'more': {
      if (table?.next !== request.after) return withSend(state);
      const pages = state.pages + 1;
      return withSend({ ...state, failure: undefined, table: withPage(table, answer), pages });
    }
    case 'replay': {
      const row = answer.row!.replay ? answer.row : undefined;
      return withSend({ ...state, watched: watched?.id === request.id ? row : watched });
    }
    case 'send':
      return withChangedTable(afterSend(state, request, answer), answer, event);
    case 'retract':
      return withRead(state);
    case 'edit': {
      const { token, name, email } = request;
      const changes = email === undefined ? { name } : { name, email: email || undefined };
      const edited = withChanges(players, token, changes);
      const next = { ...state, players: edited, dialog: undefined, draft: EMPTY_DRAFT };
      return withChangedTable(next, answer, event);
    }
    case 'remove': {
      // The token stays, because the player may have rows in other periods.
      const changes = { name: undefined, email: undefined, lastGame: undefined, outbox: [] };
      const left = withChanges(players, request.token, changes);
      const next = { ...state, players: left, held: [], origin: 'found' as const };
      return withChangedTable({ ...next, watched: undefined }, answer, event);
    }
  }
}
