// What a score table has to say: one sentence for its player, and a warning for its host.
import type { AllStrings } from '../../element/language/en.js';
import type { Failure } from './client.js';
import { differenceOf, hasOtherMidnight } from './fit.js';
import type { TableAnswer } from './protocol.js';
import { outboxOf, takesGame, verdictOnEnding, type State } from './state.js';
import { firstDayOf } from './verdict.js';

export interface Status {
  key: keyof AllStrings;
  /** The value of `{date}`, as YYYY-MM-DD. */
  date?: string;
  /** The server's own words, in English. */
  cause?: string;
}

/** The texts that say why a table takes no game, each with its date. */
export const CLOSED_KEYS: Status['key'][] = ['tableOpens', 'tableEnded', 'tableBegan', 'dayClosed'];

function whyClosed({ day, today, opens, closes }: TableAnswer): Status {
  if (opens && today < opens) return { key: 'tableOpens', date: opens };
  if (closes && today > closes) return { key: 'tableEnded', date: closes };
  if (opens && day < opens) return { key: 'tableBegan', date: opens };
  if (day === today) return { key: 'tableClosed' };
  return { key: day > today ? 'tableOpens' : 'dayClosed', date: day };
}

function whyTooLate(table: TableAnswer): Status {
  const date = firstDayOf(table);
  return date ? { key: 'tableBegan', date } : { key: 'scoreRefused' };
}

function whyRefused({ reason, message }: Failure, table?: TableAnswer): Status {
  if (reason === 'bad-name') return { key: 'badName' };
  if (reason === 'bad-email') return { key: 'badEmail' };
  if (reason === 'removed') return { key: 'playerRemoved' };
  if (reason === 'sent-before') return { key: 'sentBefore' };
  const isAboutDates = reason === 'closed' || reason === 'bad-day';
  if (table && !table.isOpen && isAboutDates) return whyClosed(table);
  if (table && (reason === 'too-late' || reason === 'closed')) return whyTooLate(table);
  return { key: 'scoreRefused', cause: message };
}

/** Whether the game on the board waits for its player, whose session has ended, to sign in again. */
const waitsForSignIn = ({ board, players }: State): boolean =>
  !players.accountId &&
  players.all.some(
    ({ accountId, outbox }) => accountId && outbox.some(({ replay }) => replay === board?.replay),
  );

export function statusOf(state: State): Status | undefined {
  const { table, failure, refusal, board, failedSends, isReadonly } = state;
  const isSending = !isReadonly && outboxOf(state).length > 0 && !table?.signIn;
  if (refusal) return whyRefused(refusal, table);
  if ((isSending && failedSends) || waitsForSignIn(state)) return { key: 'scoreWaiting' };
  if (failure) return { key: 'tableFailed' };
  if (!table || isSending) return undefined;
  if (table.isRemoved) return { key: 'playerRemoved' };

  const verdict = verdictOnEnding(state);
  if (verdict === 'too-late') return whyTooLate(table);
  if (!table.isOpen && (!board || takesGame(state))) return whyClosed(table);
  if (verdict === 'loaded') return { key: 'gameLoaded' };
  return table.you ? { key: 'yourRank' } : undefined;
}

/** What the host has set up wrongly. The text is empty if all is well. */
export function warningOf({ board, table, failure }: State, src: string): string {
  if (failure?.reason === 'not-found') return `There is no table at ${src}.`;
  if (failure?.reason === 'old-server') return `The server at ${src} is too old. Upgrade it.`;
  if (!board || !table) return '';
  const difference = differenceOf(board.setup, table);
  if (difference) return `The table does not take this game's scores: ${difference}.`;
  if (board.setup.seed === 'daily' && table.seed === null) {
    return 'Give the table "seed": "daily". Otherwise readers can watch how others solve the puzzle.';
  }
  return hasOtherMidnight(board.setup, table)
    ? `Give the game timezone="${table.timezone}", so that its day begins when the table's does.`
    : '';
}
