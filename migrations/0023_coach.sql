-- The game, round and turn that a game against the computer was started from.
ALTER TABLE games ADD COLUMN retry_of jsonb;

CREATE TABLE solved_puzzles (
    user_id uuid NOT NULL REFERENCES users,
    puzzle ordinal NOT NULL,
    PRIMARY KEY (user_id, puzzle)
);

-- The days, in UTC, on which a user solved that day's puzzle.
CREATE TABLE puzzle_days (
    user_id uuid NOT NULL REFERENCES users,
    day date NOT NULL,
    PRIMARY KEY (user_id, day)
);
