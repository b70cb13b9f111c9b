-- A move in mid-round rewrites one small row, its round's, and leaves the game's alone.
-- So while a round is in play, its row holds the game's version and deadline.
ALTER TABLE rounds
    -- The game's version when this row was last written.
    ADD COLUMN game_version bigint NOT NULL DEFAULT 0,
    ADD COLUMN deadline_at timestamptz;
ALTER TABLE rounds ALTER COLUMN game_version DROP DEFAULT;

-- The place of each stone, player 1's first: `B3` cast, `-` in reserve, `r2` revealing, `s0` in a swap slot.
CREATE FUNCTION pg_temp.board_notation(board json) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    WITH placed AS (
        SELECT cell ->> 'stoneId' AS stone, chr(64 + left_number::int) || right_number AS place
        FROM json_array_elements(board -> 'lattice') WITH ORDINALITY AS lines (line, left_number),
            json_array_elements(line) WITH ORDINALITY AS cells (cell, right_number)
        UNION ALL
        SELECT spent ->> 'stoneId', coalesce('r' || (spent ->> 'revealIndex'), 's' || (spent ->> 'swapIndex'))
        FROM unnest(ARRAY['player1Sacrificed', 'player2Sacrificed']) AS list, json_array_elements(board -> list) AS spent
    )
    SELECT string_agg(coalesce(place, '-'), ' ' ORDER BY player, number)
    FROM generate_series(1, 2) AS player CROSS JOIN generate_series(0, 7) AS number
    LEFT JOIN placed ON stone = 'player' || player || '-' || number
$$;
ALTER TABLE rounds ALTER COLUMN board_state TYPE text USING pg_temp.board_notation(board_state);
DROP FUNCTION pg_temp.board_notation;

UPDATE rounds SET game_version = games.version, deadline_at = games.deadline_at
FROM games WHERE (rounds.game_id, rounds.id) = (games.id, games.current_round_id) AND games.status = 'active';
UPDATE games SET deadline_at = NULL WHERE status = 'active';
