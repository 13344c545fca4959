// `board` is a table's name, since `table` is a word of SQL. `day` is a period's first day, or `all`.
export const SCHEMA = `
-- What each table's rows were played under, so that a changed file cannot mix two kinds of game.
CREATE TABLE boards (board TEXT PRIMARY KEY, kind TEXT NOT NULL) STRICT;

-- Each player's best game of each period.
CREATE TABLE scores (
  -- A better game gets a new id, so that of equal scores the earlier is listed first.
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  board TEXT NOT NULL DEFAULT 'daily',
  day TEXT NOT NULL,
  -- Hashes of the player's token and of the replay.
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  replay TEXT NOT NULL,
  UNIQUE (board, day, player)
) STRICT;

CREATE INDEX best_first ON scores (board, day, score DESC, id);

-- Every game that has arrived, so that it counts once, also when its row is gone.
CREATE TABLE games (
  board TEXT NOT NULL,
  game TEXT NOT NULL,
  day TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (board, game)
) STRICT, WITHOUT ROWID;

-- The rows that the owner has removed.
CREATE TABLE removed (
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (board, day, player)
) STRICT, WITHOUT ROWID;

-- Counting the rows above a player takes longer with every row. So they are counted as they come,
-- in buckets of 1, 16, 256 ... scores: the bucket of a score is "score >> shift". All that lies
-- above a score is then at most 15 buckets of each width, and the few of the widest.
CREATE TABLE tallies (
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (board, day, shift, bucket)
) STRICT, WITHOUT ROWID;

CREATE VIEW shifts (shift) AS VALUES (0), (4), (8), (12), (16), (20);

-- As triggers, so that a row which is deleted by hand leaves the tallies, and stays gone.
CREATE TRIGGER row_added AFTER INSERT ON scores BEGIN
  INSERT INTO tallies SELECT NEW.board, NEW.day, shift, NEW.score >> shift, 1 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
  INSERT OR IGNORE INTO games VALUES (NEW.board, NEW.game, NEW.day, NEW.player);
END;

CREATE TRIGGER row_deleted AFTER DELETE ON scores BEGIN
  INSERT INTO tallies SELECT OLD.board, OLD.day, shift, OLD.score >> shift, 0 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players - 1;
  INSERT OR IGNORE INTO removed VALUES (OLD.board, OLD.day, OLD.player);
END;

CREATE TRIGGER keep_tallies_true BEFORE UPDATE OF board, day, score ON scores BEGIN
  SELECT RAISE(ABORT, 'A score or its day cannot be changed. Delete the row instead.');
END;
`;

export const VERSION = 2;

/** Version 1 has no `user_version`, and only the daily table. */
export const FROM_VERSION_1 = `
DROP TRIGGER tally_in;
DROP TRIGGER tally_out;
DROP TRIGGER keep_tallies_true;
DROP VIEW shifts;
DROP TABLE tallies;
DROP INDEX best_first;
ALTER TABLE scores RENAME TO old_scores;
${SCHEMA}
INSERT INTO scores (id, day, player, game, name, score, moves, replay)
SELECT id, day, player, game, name, score, moves, replay FROM old_scores;
DROP TABLE old_scores;
`;
