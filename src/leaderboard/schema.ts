export const VERSION = 3;

// `board` is a score table's name, because `table` is a keyword of SQL.
// `day` is a period's first day, or `all`. `player` and `game` are hashes of a token and a replay.
export const SCHEMA = `
-- The rules, seed and period of each table, so that a change to TABLES cannot mix two kinds of game.
CREATE TABLE boards (board TEXT PRIMARY KEY, kind TEXT NOT NULL) STRICT;

-- Each player's best game of each period.
CREATE TABLE scores (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  email TEXT NOT NULL DEFAULT '',
  score INTEGER NOT NULL,
  -- Among the rows of one period with one score, the row that got there first has the lowest number.
  arrival INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  -- When the game arrived, in ISO 8601. Formats 1 and 2 did not record it.
  time TEXT,
  won INTEGER NOT NULL DEFAULT 0,
  finished INTEGER NOT NULL DEFAULT 0,
  replay TEXT NOT NULL,
  UNIQUE (board, day, player)
) STRICT;

CREATE INDEX best_first ON scores (board, day DESC, score DESC, arrival);

-- The players who have sent each game, and for which period. A copy is noticed even after the row is gone.
CREATE TABLE games (
  board TEXT NOT NULL,
  game TEXT NOT NULL,
  day TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (board, game, player)
) STRICT, WITHOUT ROWID;

-- The rows that the owner has removed, under the ids that they had. The command "remove" makes a
-- lasting ban, which holds in every period. A row that is deleted with SQL bans its player only from
-- its own period, so that clearing out old rows locks nobody out.
CREATE TABLE removed (
  id INTEGER PRIMARY KEY,
  board TEXT NOT NULL,
  day TEXT NOT NULL,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  lasting INTEGER NOT NULL DEFAULT 0,
  UNIQUE (board, player, day)
) STRICT;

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

-- Triggers keep the tallies, so that ranks stay right when the owner edits rows with SQL.
CREATE TRIGGER row_added AFTER INSERT ON scores BEGIN
  INSERT INTO tallies SELECT NEW.board, NEW.day, shift, NEW.score >> shift, 1 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER row_changed AFTER UPDATE OF board, day, score ON scores BEGIN
  INSERT INTO tallies SELECT OLD.board, OLD.day, shift, OLD.score >> shift, 0 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players - 1;
  INSERT INTO tallies SELECT NEW.board, NEW.day, shift, NEW.score >> shift, 1 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER row_deleted AFTER DELETE ON scores BEGIN
  INSERT INTO tallies SELECT OLD.board, OLD.day, shift, OLD.score >> shift, 0 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players - 1;
  INSERT OR IGNORE INTO removed (id, board, day, player, name)
  VALUES (OLD.id, OLD.board, OLD.day, OLD.player, OLD.name);
END;
`;
