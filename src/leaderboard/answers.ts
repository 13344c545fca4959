// Builds the answers of docs/protocol.md, and decides which replays the asker gets.
import type { Row, RowAnswer, TableAnswer } from '../extras/scores/protocol.js';
import { hidingOf, periodOf, todayOf, whyClosed } from './days.js';
import { Refusal } from './refusal.js';
import type { Place, RankedRow, Scores } from './scores.js';
import type { Table } from './tables.js';

const PAGE_ROWS = 20;
const MAX_ANSWER_BYTES = 100_000;

interface Question {
  table: Table;
  day: string;
  token: string | null;
  /** The cursor as the client sent it. */
  after?: unknown;
  /** The score of the game that was just sent. */
  score?: number;
}

const cursorOf = ({ score, arrival }: Place): string => `${score}.${arrival}`;

function readCursor(cursor: unknown): Place {
  const parts = typeof cursor === 'string' && /^(\d{1,15})\.(\d{1,15})$/.exec(cursor);
  if (parts) return { score: Number(parts[1]), arrival: Number(parts[2]) };
  throw new Refusal(422, 'bad-cursor', '"after" must be the "next" of an earlier answer.');
}

/** Only the fields that are named here leave the server. */
function publicRow(
  { id, rank, name, score, moves, replay, isYou }: RankedRow,
  isHidden: boolean,
): Row {
  const canWatch = isYou || !isHidden;
  return { id, rank, name, score, moves, replay: canWatch ? replay : null, canWatch, isYou };
}

/** Takes out the replays that do not fit. The asker's own has the first claim, then the best games. */
function fitReplays(answer: TableAnswer): void {
  const rows = answer.you ? [answer.you, ...answer.top] : answer.top;
  const replays = rows.map(({ replay }) => replay);
  for (const row of rows) row.replay = null;
  let room = MAX_ANSWER_BYTES - Buffer.byteLength(JSON.stringify(answer));
  for (const [index, replay] of replays.entries()) {
    // A replay is ASCII, so its length is its size.
    if (replay === null || replay.length >= room) continue;
    rows[index].replay = replay;
    room -= replay.length;
  }
}

export function tableAnswer(scores: Scores, question: Question): TableAnswer {
  const { table, day, token, after, score } = question;
  const { rules, seed, period, opens, closes, timezone, contact } = table;
  const today = todayOf(table);
  const { isHidden, watchFrom } = hidingOf(table, day);
  // One row more than a page tells whether another page follows.
  const page = { after: after === undefined ? null : readCursor(after), count: PAGE_ROWS + 1 };
  const { players, rows, you, isRemoved } = scores.standings(table, day, token, page);
  const answer: TableAnswer = {
    ok: true,
    day,
    today,
    players,
    top: rows.slice(0, PAGE_ROWS).map((row) => publicRow(row, isHidden)),
    next: rows.length > PAGE_ROWS ? cursorOf(rows[PAGE_ROWS - 1]) : null,
    you: you && publicRow(you, isHidden),
    ...{ rules, seed, period, ...periodOf(table, day), opens, closes, timezone, contact },
    isOpen: !whyClosed(table, seed === 'daily' ? day : today),
    isHidden,
    watchFrom,
    isRemoved,
    score,
  };
  fitReplays(answer);
  return answer;
}

export function rowAnswer(
  scores: Scores,
  table: Table,
  token: string | null,
  id: unknown,
): RowAnswer {
  const row =
    typeof id === 'string' && /^\d{1,15}$/.test(id) && scores.row(table, Number(id), token);
  if (!row) throw new Refusal(404, 'not-found', 'There is no such row in this table.');
  return { ok: true, row: publicRow(row, hidingOf(table, row.day).isHidden) };
}
