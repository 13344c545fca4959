-- Each player's best game of each day.
CREATE TABLE IF NOT EXISTS scores (
  -- A better game gets a new id, so that of equal scores the earlier is listed first.
  id INTEGER PRIMARY KEY,
  day TEXT NOT NULL,
  -- Hashes of the player's token and of the replay.
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  replay TEXT NOT NULL,
  UNIQUE (day, player),
  UNIQUE (day, game)
) STRICT;

CREATE INDEX IF NOT EXISTS best_first ON scores (day, score DESC, id);

-- Counting the rows above a player takes longer with every row. So they are counted as they come,
-- in buckets of 1, 16, 256 ... scores: the bucket of a score is `score >> shift`. All that lies
-- above a score is then at most 15 buckets of each width.
CREATE TABLE IF NOT EXISTS tallies (
  day TEXT NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (day, shift, bucket)
) STRICT, WITHOUT ROWID;

-- Enough for scores below 2^24; no game on 4 x 4 reaches 2^22.
CREATE VIEW IF NOT EXISTS shifts (shift) AS VALUES (0), (4), (8), (12), (16), (20);

-- As triggers, so that the tallies also follow a row that is deleted by hand.
CREATE TRIGGER IF NOT EXISTS tally_in AFTER INSERT ON scores BEGIN
  INSERT INTO tallies SELECT NEW.day, shift, NEW.score >> shift, 1 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER IF NOT EXISTS tally_out AFTER DELETE ON scores BEGIN
  INSERT INTO tallies SELECT OLD.day, shift, OLD.score >> shift, 0 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players - 1;
END;

CREATE TRIGGER IF NOT EXISTS keep_tallies_true BEFORE UPDATE OF day, score ON scores BEGIN
  SELECT RAISE(ABORT, 'A score or its day cannot be changed. Delete the row instead.');
END;
