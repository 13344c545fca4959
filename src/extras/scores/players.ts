// The people who have joined one table in this browser. These are pure functions on plain data.
import { fingerprint } from '../../engine/random.js';
import type { TableAnswer } from './protocol.js';

/** A shared computer remembers this many players, and forgets those who have been away longest. */
const MAX_PLAYERS = 50;

/** A game as it is sent to the server. */
export interface Entry {
  /** The game's seed if that is a date, and otherwise empty. */
  day: string;
  score: number;
  replay: string;
  /** The time of its last action. Format 1 did not store this. */
  playedAt?: number;
}

export interface Player {
  token: string;
  /** A player with a name has joined the table. Removing their row takes the name away again. */
  name?: string;
  /** An address belongs to a row, so it is kept here for the player's row in the next period. */
  email?: string;
  /** The account that the player's rows belong to. A guest has none. */
  accountId?: string;
  /** True until the server has said whether this player is a guest or is signed in. */
  isUnconfirmed?: boolean;
  /** Format 1 knew an account only by this display name. It is dropped once it is confirmed. */
  accountName?: string;
  /** The games that wait to be sent, the oldest first. */
  outbox: Entry[];
  /** The fingerprint of the player's last game, which is not offered again to anybody. */
  lastGame?: string;
}

export interface Players {
  /** The player who took a turn at this browser most recently comes first. */
  all: Player[];
  /** The token of the guest who is playing. There is none after "I am someone else". */
  guest?: string;
  /** The account that was signed in when the server last answered. */
  accountId?: string;
}

export const NO_PLAYERS: Players = { all: [] };

export const fingerprintOf = ({ replay }: Entry): string => fingerprint(replay);

export const playerWith = ({ all }: Players, token?: string): Player | undefined =>
  all.find((player) => player.token === token);

/** The player who is at this browser now. An account comes before a guest, as on the server. */
export const currentPlayer = (players: Players): Player | undefined =>
  players.accountId
    ? players.all.find(({ accountId }) => accountId === players.accountId)
    : playerWith(players, players.guest);

/** The other guests who have joined here. If there are any, a game may be any of theirs. */
export const otherGuests = ({ all, guest, accountId }: Players): Player[] =>
  accountId
    ? []
    : all.filter((each) => each.token !== guest && !each.accountId && each.name !== undefined);

/**
 * The first player whose waiting games can be sent now. The server credits a game to whoever is
 * signed in, so that is the account's player, or else any guest, even one who has left the computer.
 */
export const nextSender = ({ all, accountId }: Players): Player | undefined =>
  all.find(
    (player) =>
      player.outbox.length &&
      player.name !== undefined &&
      player.accountId === accountId &&
      player.accountName === undefined,
  );

export const withChanges = (
  players: Players,
  token: string,
  changes: Partial<Player>,
): Players => ({
  ...players,
  all: players.all.map((player) => (player.token === token ? { ...player, ...changes } : player)),
});

/** Makes this player, who may be new, the current one. */
export function withCurrent(players: Players, player: Player): Players {
  const others = players.all.filter(({ token }) => token !== player.token);
  const all = [player, ...others].filter(
    ({ outbox }, index) => index < MAX_PLAYERS || outbox.length,
  );
  if (!player.accountId) return { ...players, all, guest: player.token };
  return { ...players, all, guest: players.guest === player.token ? undefined : players.guest };
}

/**
 * Puts a game into a player's outbox, in place of waiting games that are no better. A better one
 * does not push this game out, because it may belong to a period that is over when it is sent.
 */
export function withEntry(players: Players, token: string, game: Entry): Players {
  const { day, score, replay, playedAt } = game;
  const kept = playerWith(players, token)!.outbox.filter(
    (waiting) => waiting.day !== day || waiting.score > score,
  );
  const outbox = [...kept, { day, score, replay, playedAt }];
  return withChanges(players, token, { outbox, lastGame: fingerprintOf(game) });
}

export function withoutEntry(players: Players, token: string, game: Entry): Players {
  const outbox = playerWith(players, token)?.outbox.filter(
    ({ replay, playedAt }) => replay !== game.replay || playedAt !== game.playedAt,
  );
  return outbox ? withChanges(players, token, { outbox }) : players;
}

/** Settles who an unconfirmed player is, if this answer can tell. */
function confirm(players: Players, { account, accountId, signIn }: TableAnswer): Players {
  const player = playerWith(players, players.guest);
  if (!player?.isUnconfirmed || signIn) return players;
  if (player.accountName !== undefined && player.accountName !== account) return players;
  const earlier = players.all.find((each) => accountId && each.accountId === accountId);
  return withCurrent(
    { ...players, all: players.all.filter((each) => each !== earlier) },
    {
      ...player,
      accountId,
      isUnconfirmed: undefined,
      accountName: undefined,
      outbox: [...(earlier?.outbox ?? []), ...player.outbox],
    },
  );
}

/** Takes from an answer who is signed in. An account with a row has joined, on whichever device. */
export function withAccountOf(before: Players, answer: TableAnswer, newToken: string): Players {
  const { accountId, you } = answer;
  const players = { ...confirm(before, answer), accountId };
  if (!accountId || !you) return players;
  const player = currentPlayer(players) ?? { token: newToken, accountId, outbox: [] };
  return withCurrent(players, { ...player, name: you.name });
}
