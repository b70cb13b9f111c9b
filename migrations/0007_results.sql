-- All three are written in the commit that ends a game, so a profile never counts anything.

CREATE TABLE rating_history (
    user_id uuid NOT NULL REFERENCES users,
    -- The user's nth rated game.
    number integer NOT NULL CHECK (number >= 1),
    game_id uuid NOT NULL REFERENCES games,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    "timestamp" timestamptz NOT NULL,
    PRIMARY KEY (user_id, number),
    CONSTRAINT rating_history_once_a_game UNIQUE (game_id, user_id)
);

CREATE TABLE action_counts (
    user_id uuid NOT NULL REFERENCES users,
    action text NOT NULL,
    count bigint NOT NULL CHECK (count > 0),
    PRIMARY KEY (user_id, action)
);

-- A row for each of the two players.
CREATE TABLE head_to_head (
    user_id uuid NOT NULL REFERENCES users,
    opponent_id uuid NOT NULL,
    wins tally NOT NULL,
    losses tally NOT NULL,
    draws tally NOT NULL,
    PRIMARY KEY (user_id, opponent_id)
);
