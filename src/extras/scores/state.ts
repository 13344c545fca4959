// All that a score table knows, as plain data, and what follows from it.
import type { Failure, Request } from './client.js';
import { differenceOf, type Setup } from './fit.js';
import { currentPlayer, NO_PLAYERS, otherGuests, type Entry, type Players } from './players.js';
import type { Row } from './protocol.js';
import { verdictOn, type PlayedGame, type Reading, type Verdict } from './verdict.js';

/** What the connected game shows. */
export interface Board extends Omit<PlayedGame, 'isMovedHere'> {
  setup: Setup;
  isEnded: boolean;
}

/** Where a dialog stands: in the game's end message, or under the table. */
export type Place = 'message' | 'table';

export type FormFault = 'badName' | 'badEmail' | 'longEmail';

export interface Dialog {
  /** `who` lists the players of a shared computer, `form` asks for a name, `remove` for a yes. */
  kind: 'who' | 'form' | 'remove';
  place: Place;
  /** Whether the dialog ends in adding the offered game. */
  isAdding?: boolean;
  /** Whether the form makes a new player, and leaves the current one as they are. */
  isNewPlayer?: boolean;
  /** A game that was counted as the current player's, and that the form moves to the new player. */
  disowned?: Entry;
  fault?: FormFault;
}

export interface State {
  /** Missing if no game is connected, as with `readonly`. */
  board?: Board;
  /**
   * How the game on the board came to be as it is. It was `found` in a save, or has `moved` on this
   * page, and is then `credited` once it has been counted as the current player's without asking.
   */
  origin: 'found' | 'moved' | 'credited';
  /** Games that have ended or were given up, and have not been sent. */
  held: PlayedGame[];
  players: Players;
  isReadonly: boolean;

  /** Whether the table has come near the screen, or a game has needed it. Before, it is not read. */
  isWanted: boolean;
  /** The requests that wait. They go one at a time, so a slow answer cannot replace a newer one. */
  requests: Request[];
  table?: Reading;
  /** How many pages of rows the reader has asked for. */
  pages: number;
  /** Why the last request came to nothing. */
  failure?: Failure;
  /** How many tries in a row have left a game unsent. */
  failedSends: number;
  /** Why the server has turned down the last game or change. */
  refusal?: Failure;
  /** Set once the game on the board has been sent by itself and has replaced the row `before`. */
  improvement?: { replay: string; day: string; before: Row | null };

  dialog?: Dialog;
  /** What is typed into the form. */
  draft: { name: string; email: string };
  /** The row whose game is open in the viewer. Its replay may still be on its way. */
  watched?: Row;
}

export const EMPTY_DRAFT = { name: '', email: '' };

export const INITIAL_STATE: State = {
  origin: 'found',
  held: [],
  players: NO_PLAYERS,
  isReadonly: false,
  isWanted: false,
  requests: [],
  pages: 1,
  failedSends: 0,
  draft: EMPTY_DRAFT,
};

/** While the server is down its rules are not known, and a score is kept all the same. */
export function takesGame({ board, table, failure }: State): boolean {
  if (!board) return false;
  return table ? !differenceOf(board.setup, table) : failure?.reason !== 'not-found';
}

/** Whether the table has something to put into the game's end message. */
export const isInMessage = (state: State): boolean => !!state.board?.isEnded && takesGame(state);

export function gameOnBoard({ board, origin }: State): PlayedGame | undefined {
  if (!board) return undefined;
  const { seed, day, score, replay, playedAt, isOwn } = board;
  return { seed, day, score, replay, playedAt, isOwn, isMovedHere: origin === 'moved' };
}

/** The verdict on the game in the end message, once the server has answered or failed to. */
export function verdictOnEnding(state: State): Verdict | undefined {
  const { players, table, failure } = state;
  if (!isInMessage(state) || !(table || failure)) return undefined;
  return verdictOn(gameOnBoard(state)!, players, table);
}

/** Of several games, the best one of the latest day. On a shared computer it is the last one. */
export function gameToOffer(games: PlayedGame[], state: State): PlayedGame | undefined {
  const offers = games.filter((game) => verdictOn(game, state.players, state.table) === 'offer');
  const last = offers.at(-1);
  if (!last || otherGuests(state.players).length) return last;
  return offers.filter(({ day }) => day === last.day).sort((a, b) => b.score - a.score)[0];
}

/** The games of the current player that wait to be sent. */
export const outboxOf = ({ players }: State): Entry[] => currentPlayer(players)?.outbox ?? [];

/** The game that the player is invited to add. */
export function offeredGame(state: State): Entry | undefined {
  const { board, held, players, table, failure } = state;
  if (!takesGame(state) || !(table || failure)) return undefined;
  // A waiting game needs a new name if the server has refused the last one.
  const nameless = currentPlayer(players)?.name === undefined ? outboxOf(state)[0] : undefined;
  return gameToOffer(board!.isEnded ? [...held, gameOnBoard(state)!] : held, state) ?? nameless;
}

/** The day to ask the server for. Only a daily table follows its game, until the contest is over. */
export function dayToRead(state: State): string {
  const { board, table } = state;
  if (!board || !takesGame(state) || (table && table.seed !== 'daily')) return '';
  return board.day <= (table?.closes ?? board.day) ? board.day : '';
}
