// What a score table does when its reader presses a button or fills in its form.
import { afterAdd, afterChoice, afterSave, afterSomeoneElse } from './joining.js';
import { withEdit, withForm } from './joining.js';
import { currentPlayer, playerWith } from './players.js';
import type { Row } from './protocol.js';
import { withRequest } from './requests.js';
import { EMPTY_DRAFT, gameOnBoard, type Dialog, type Place, type State } from './state.js';

export type Action =
  /** The player has pressed "Add my score". */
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
      // The next person at this computer must not find the address in the form.
      return {
        ...state,
        dialog: undefined,
        refusal: undefined,
        draft: { ...state.draft, email: '' },
      };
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
      return withForm(state, {
        place: 'message',
        isAdding: true,
        isNewPlayer: true,
        disowned: gameOnBoard(state),
      });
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
