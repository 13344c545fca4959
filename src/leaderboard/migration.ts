// Converts a database of an earlier format. The old tables are set aside and copied into new ones.
import { readReplay } from '../engine/replay.js';
import { verify } from '../engine/verify.js';
import type { Database } from './database.js';
import { outcomeOf } from './entry.js';
import { SCHEMA, VERSION } from './schema.js';

/** Format 1 has only the daily table. */
const FROM_VERSION_1 = `
DROP TRIGGER tally_in;
DROP TRIGGER tally_out;
DROP TRIGGER keep_tallies_true;
DROP VIEW shifts;
DROP TABLE tallies;
DROP INDEX best_first;
ALTER TABLE scores RENAME TO old_scores;
${SCHEMA}
INSERT INTO scores (id, board, day, player, game, name, score, arrival, moves, replay)
SELECT id, 'daily', day, player, game, name, score, id, moves, replay FROM old_scores;
INSERT INTO games SELECT board, game, day, player FROM scores;
DROP TABLE old_scores;
`;

const FROM_VERSION_2 = `
DROP TRIGGER row_added;
DROP TRIGGER row_deleted;
DROP TRIGGER keep_tallies_true;
DROP VIEW shifts;
DROP TABLE tallies;
DROP INDEX best_first;
ALTER TABLE boards RENAME TO old_boards;
ALTER TABLE scores RENAME TO old_scores;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE removed RENAME TO old_removed;
${SCHEMA}
INSERT INTO boards SELECT board, kind FROM old_boards;
INSERT INTO games SELECT board, game, day, player FROM old_games;

-- Format 2 kept neither the id nor the name of a removed row, so each gets an id that no row has had.
-- Its ban becomes a lasting one, unless its player has a row in a later period already, or its
-- whole period is gone, which is what clearing out old rows with SQL leaves behind.
INSERT INTO sqlite_sequence SELECT 'scores', seq FROM sqlite_sequence WHERE name = 'old_scores';
INSERT INTO removed (id, board, day, player, name, lasting)
SELECT (SELECT seq FROM sqlite_sequence WHERE name = 'scores') + row_number() OVER (),
  board, day, player, '', day >= coalesce(latest, day) AND EXISTS (
    SELECT 1 FROM old_scores WHERE board = old_removed.board AND day = old_removed.day
  )
FROM old_removed
LEFT JOIN (SELECT board, player, max(day) AS latest FROM old_scores GROUP BY board, player)
USING (board, player);
UPDATE sqlite_sequence SET seq = seq + (SELECT count(*) FROM removed) WHERE name = 'scores';

INSERT INTO scores (id, board, day, player, game, name, score, arrival, moves, replay)
SELECT id, board, day, player, game, name, score, id, moves, replay FROM old_scores;
DROP TABLE old_boards;
DROP TABLE old_scores;
DROP TABLE old_games;
DROP TABLE old_removed;
`;

/** Earlier formats did not record whether a game was won or finished, but its replay tells. */
function fillOutcomes(database: Database): void {
  const update = database.prepare(
    'UPDATE scores SET won = :won, finished = :finished WHERE id = :id',
  );
  const rows = database.prepare('SELECT id, replay FROM scores ORDER BY id').iterate();
  for (const { id, replay } of rows as Iterable<{ id: number; replay: string }>) {
    const contents = readReplay(replay);
    const verdict = contents.ok ? verify(replay, contents.rules) : contents;
    if (!verdict.ok) continue;
    const { won, finished } = outcomeOf(verdict);
    update.run({ id, won: Number(won), finished: Number(finished) });
  }
}

/** Brings a database to today's format, inside the caller's transaction. Version 0 is an empty file. */
export function migrate(database: Database, version: number): void {
  database.exec([SCHEMA, FROM_VERSION_1, FROM_VERSION_2][version]);
  fillOutcomes(database);
  database.exec(`PRAGMA user_version = ${VERSION}`);
}
