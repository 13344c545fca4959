// What a score table does when its reader presses a button or fills in its form.
import { withOtherPlayer } from './games.js';
import { cleanName, nameFault } from './name.js';
import { currentPlayer, fingerprintOf, otherGuests, playerWith } from './players.js';
import { withChanges, withCurrent, withEntry, withoutEntry, type Player } from './players.js';
import { isEmail, MAX_EMAIL_LENGTH, type Row } from './protocol.js';
import { withRead, withRequest } from './requests.js';
import { EMPTY_DRAFT, gameOnBoard, offeredGame } from './state.js';
import type { Dialog, FormFault, Place, State } from './state.js';

export type Action =
  /** "Add my score". */
  | { type: 'add'; place: Place }
  | { type: 'open'; kind: Dialog['kind'] }
  | { type: 'cancel' }
  | { type: 'typed'; draft: Partial<State['draft']> }
  | { type: 'save'; newToken: string }
  | { type: 'delete-email' }
  | { type: 'remove' }
  /** A player of a shared computer has picked their name. */
  | { type: 'choose'; token: string }
  | { type: 'someone-else' }
  /** The game that has just ended was not played by the player whom it was credited to. */
  | { type: 'disown' }
  | { type: 'more' }
  /** Without a row, this closes the viewer. */
  | { type: 'watch'; row?: Row };

function withForm(state: State, dialog: Omit<Dialog, 'kind'>): State {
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

function afterAdd(state: State, place: Place): State {
  const player = currentPlayer(state.players);
  if (otherGuests(state.players).length) {
    return { ...state, dialog: { kind: 'who', place, isAdding: true } };
  }
  if (player?.name !== undefined) return withPlayer(state, player, true);
  return withForm(state, { place, isAdding: true });
}

function afterChoice(state: State, player: Player): State {
  const { isAdding } = state.dialog ?? {};
  const next = withPlayer(state, player, isAdding);
  return isAdding ? next : { ...next, origin: 'found' };
}

const withNobody = (state: State): State =>
  withRead(withOtherPlayer({ ...state, players: { ...state.players, guest: undefined } }));

function afterSomeoneElse(state: State): State {
  const { dialog } = state;
  return dialog?.isAdding ? withForm(state, { ...dialog, isNewPlayer: true }) : withNobody(state);
}

function afterDisown(state: State): State {
  const [game, player] = [gameOnBoard(state), currentPlayer(state.players)];
  if (!game || !player) return state;
  const lastGame = player.lastGame === fingerprintOf(game) ? undefined : player.lastGame;
  const unsent = withoutEntry(state.players, player.token, game);
  const next = withNobody({ ...state, players: withChanges(unsent, player.token, { lastGame }) });
  return withForm(next, { place: 'message', isAdding: true, isNewPlayer: true });
}

function faultOf(name: string, email: string): FormFault | undefined {
  if (!name.trim() || nameFault(name)) return 'badName';
  if ([...email].length > MAX_EMAIL_LENGTH) return 'longEmail';
  return email && !isEmail(email) ? 'badEmail' : undefined;
}

function withEdit(state: State, name: string, email?: string): State {
  const token = currentPlayer(state.players)?.token;
  if (!token) return state;
  return withRequest(state, { kind: 'edit', token, day: state.table?.day, name, email });
}

function afterSave(state: State, newToken: string): State {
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
  return withPlayer(next, { ...player, name, email: typedEmail || player.email }, true);
}

export function afterAction(state: State, action: Action): State {
  const { players, table } = state;
  const token = currentPlayer(players)?.token;
  switch (action.type) {
    case 'add':
      return afterAdd(state, action.place);
    case 'open':
      return action.kind === 'form'
        ? withForm({ ...state, draft: EMPTY_DRAFT }, { place: 'table' })
        : { ...state, dialog: { kind: action.kind, place: 'table' } };
    case 'cancel':
      return { ...state, dialog: undefined, refusal: undefined };
    case 'typed':
      return { ...state, draft: { ...state.draft, ...action.draft } };
    case 'save':
      return afterSave(state, action.newToken);
    case 'delete-email':
      return table?.you ? withEdit(state, table.you.name, '') : state;
    case 'remove': {
      const next = { ...state, dialog: undefined };
      return token ? withRequest(next, { kind: 'remove', token, day: table?.day }) : next;
    }
    case 'choose': {
      const player = playerWith(players, action.token);
      return player ? afterChoice(state, player) : state;
    }
    case 'someone-else':
      return afterSomeoneElse(state);
    case 'disown':
      return afterDisown(state);
    case 'more':
      if (!table?.next) return state;
      return withRequest(state, { kind: 'more', token, day: table.day, after: table.next });
    case 'watch': {
      const { row } = action;
      const next = { ...state, watched: row };
      return row && !row.replay ? withRequest(next, { kind: 'replay', token, id: row.id }) : next;
    }
  }
}
