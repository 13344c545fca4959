// How a person joins a table, and how the players of a shared computer take turns.
import { readReplay } from '../../engine/replay.js';
import { withOtherPlayer } from './games.js';
import { cleanName, nameFault } from './name.js';
import { currentPlayer, fingerprintOf, otherGuests } from './players.js';
import { withChanges, withCurrent, withEntry, withoutEntry } from './players.js';
import type { Entry, Player } from './players.js';
import { isEmail, MAX_EMAIL_LENGTH, type Row, type TableAnswer } from './protocol.js';
import { withRead, withRequest } from './requests.js';
import { EMPTY_DRAFT, offeredGame } from './state.js';
import type { Dialog, FormFault, Place, State } from './state.js';
import { isDayClosed } from './verdict.js';

export function withForm(state: State, dialog: Omit<Dialog, 'kind'>): State {
  const { table, players, draft } = state;
  const known = table?.you?.name ?? currentPlayer(players)?.name ?? table?.account ?? '';
  return {
    ...state,
    dialog: { ...dialog, kind: 'form' },
    draft: dialog.isNewPlayer ? EMPTY_DRAFT : { ...draft, name: draft.name || known },
    refusal: undefined,
  };
}

/** Makes a player the current one, and gives them the offered game if a dialog was about that. */
function withPlayer(state: State, player: Player, isAdding?: boolean): State {
  const game = isAdding && offeredGame(state);
  const isSame = player.token === currentPlayer(state.players)?.token;
  const players = withCurrent(state.players, player);
  return withRead({
    ...(isSame ? state : withOtherPlayer(state)),
    players: game ? withEntry(players, player.token, game) : players,
    // The player has chosen which game to add, so no other follows it unasked.
    held: [],
    origin: state.board?.isEnded ? 'found' : state.origin,
    dialog: undefined,
    draft: EMPTY_DRAFT,
    refusal: undefined,
  });
}

export function afterAdd(state: State, place: Place): State {
  const player = currentPlayer(state.players);
  if (otherGuests(state.players).length) {
    return { ...state, dialog: { kind: 'who', place, isAdding: true } };
  }
  if (player?.name !== undefined) return withPlayer(state, player, true);
  return withForm(state, { place, isAdding: true });
}

export function afterChoice(state: State, player: Player): State {
  const { isAdding } = state.dialog ?? {};
  const next = withPlayer(state, player, isAdding);
  return isAdding ? next : { ...next, origin: 'found' };
}

const withNobody = (state: State): State =>
  withRead(withOtherPlayer({ ...state, players: { ...state.players, guest: undefined } }));

export function afterSomeoneElse(state: State): State {
  const { dialog } = state;
  return dialog?.isAdding ? withForm(state, { ...dialog, isNewPlayer: true }) : withNobody(state);
}

/** In a week or a month of daily games, a row may hold the game of a day that has closed since. */
function canSendAgain({ replay }: Row, table: TableAnswer): boolean {
  if (!replay) return false;
  if (table.seed !== 'daily') return true;
  const game = readReplay(replay);
  return game.ok && !isDayClosed(game.seed, table);
}

/** Takes a game away from the current player, and gives them back the row that it replaced. */
function withRetraction(state: State, game: Entry): State {
  const { improvement, table } = state;
  const { token } = currentPlayer(state.players)!;
  const players = withoutEntry(state.players, token, game);
  if (!improvement || !table?.isOpen) return { ...state, players };
  const { day, before } = improvement;
  if (before && !canSendAgain(before, table)) return { ...state, players };
  // A server never lowers a row, so the row is deleted and its earlier game is sent again. That game
  // is stored first, so it is not lost if the connection fails in between.
  const earlier = before && { ...game, score: before.score, replay: before.replay! };
  return withRequest(
    { ...state, players: earlier ? withEntry(players, token, earlier) : players },
    { kind: 'retract', token, day },
  );
}

/** Moves a game from the current player to a new one. */
function withGameMoved(state: State, player: Player, game: Entry): State {
  const next = withPlayer(withRetraction(state, game), player);
  // A table without a seed takes each game only once, even if its row has been deleted.
  if (state.table?.seed !== null || state.improvement?.replay !== game.replay) {
    return { ...next, players: withEntry(next.players, player.token, game) };
  }
  const players = withChanges(next.players, player.token, { lastGame: fingerprintOf(game) });
  return { ...next, players, refusal: { ok: false, reason: 'sent-before', isFinal: true } };
}

function faultOf(name: string, email: string): FormFault | undefined {
  if (!name.trim() || nameFault(name)) return 'badName';
  if ([...email].length > MAX_EMAIL_LENGTH) return 'longEmail';
  return email && !isEmail(email) ? 'badEmail' : undefined;
}

export function withEdit(state: State, name: string, email?: string): State {
  const token = currentPlayer(state.players)?.token;
  if (!token) return state;
  return withRequest(state, { kind: 'edit', token, day: state.table?.day, name, email });
}

export function afterSave(state: State, newToken: string): State {
  const { dialog, draft, players, table } = state;
  if (!dialog) return state;
  const typedEmail = table?.contact ? draft.email.trim() : '';
  const fault = faultOf(draft.name, typedEmail);
  const next = { ...state, dialog: { ...dialog, fault } };
  if (fault) return next;

  const name = cleanName(draft.name);
  // The form never shows a stored address, so an empty field keeps it.
  if (!dialog.isAdding) return withEdit(next, name, typedEmail || undefined);
  const player: Player = (!dialog.isNewPlayer && currentPlayer(players)) || {
    token: newToken,
    accountId: players.accountId,
    isUnconfirmed: (!table && !players.accountId) || undefined,
    outbox: [],
  };
  const named = { ...player, name, email: typedEmail || player.email };
  return dialog.disowned
    ? withGameMoved(next, named, dialog.disowned)
    : withPlayer(next, named, true);
}
