CREATE TABLE tictactoe_boards (
    id uuid PRIMARY KEY,
    -- The order of the wall. A reset gives the row a new id and keeps this.
    place bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    cells text NOT NULL DEFAULT '.........' CHECK (cells ~ '^[XO.]{9}$'),
    player_x_id uuid REFERENCES users,
    player_o_id uuid REFERENCES users,
    idle_since timestamptz NOT NULL,
    downtime_ms bigint NOT NULL,
    CONSTRAINT tictactoe_boards_players_differ CHECK (player_x_id <> player_o_id),
    CONSTRAINT tictactoe_boards_x_sits_first CHECK (player_o_id IS NULL OR player_x_id IS NOT NULL),
    CONSTRAINT tictactoe_boards_seats_are_taken_by_moving
        CHECK ((player_x_id IS NOT NULL) = (cells LIKE '%X%') AND (player_o_id IS NOT NULL) = (cells LIKE '%O%'))
);
