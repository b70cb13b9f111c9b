-- Most moves write only their row of `moves`, so a round in play is its row and the moves from its turn on.
-- Such a move has the deadline of the turn that it begins.
ALTER TABLE moves ADD COLUMN deadline_at timestamptz;

DROP FUNCTION version_of, deadline_of, turns_awaited;

-- Where a game stands. The turn is null until the game starts.
CREATE FUNCTION progress_of(g games)
RETURNS TABLE (version bigint, deadline_at timestamptz, turn_number int, to_move text, turn_started_at timestamptz)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT greatest(g.version, r.game_version + coalesce(m.turn_number + 1 - r.turn_number, 0)),
        coalesce(g.deadline_at, CASE WHEN m.player IS NULL THEN r.deadline_at ELSE m.deadline_at END),
        coalesce(m.turn_number + 1, r.turn_number),
        CASE m.player WHEN 'player1' THEN 'player2' WHEN 'player2' THEN 'player1' ELSE r.current_turn_player::text END,
        coalesce(m."timestamp", r.turn_started_at)
    FROM (SELECT) AS always
    -- OFFSET 0 keeps to one lookup for each game.
    LEFT JOIN (
        SELECT id, game_version, deadline_at, turn_number, current_turn_player, turn_started_at
        FROM rounds WHERE (game_id, id) = (g.id, g.current_round_id) OFFSET 0
    ) r ON true
    LEFT JOIN LATERAL (
        SELECT turn_number, player, deadline_at, "timestamp"
        FROM moves WHERE round_id = r.id AND turn_number >= r.turn_number ORDER BY turn_number DESC LIMIT 1
    ) m ON true;
END;

-- Locks a round in play and gives its game's version, or null if someone else has the lock. The version
-- is read by a second statement, which sees a move that was committed just before the lock was taken.
CREATE FUNCTION lock_round(game uuid, round uuid) RETURNS bigint LANGUAGE plpgsql VOLATILE AS $$
DECLARE
    written record;
BEGIN
    SELECT game_version, turn_number INTO written FROM rounds WHERE (game_id, id) = (game, round) FOR NO KEY UPDATE SKIP LOCKED;
    RETURN written.game_version + coalesce(
        (SELECT turn_number + 1 - written.turn_number FROM moves
         WHERE round_id = round AND turn_number >= written.turn_number ORDER BY turn_number DESC LIMIT 1), 0);
END $$;

-- The players whom a game waits for, and since when. A timed game calls each only to their first move.
CREATE FUNCTION turns_awaited(g games) RETURNS TABLE (user_id uuid, step text, since timestamptz)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT s.user_id, g.round_count::text || ':' || now.turn_number::text, coalesce(g.between_round_started_at, now.turn_started_at)
    FROM progress_of(g) now,
        (VALUES ('player1', g.player1_id, g.player1_ready_for_next), ('player2', g.player2_id, g.player2_ready_for_next))
        AS s (seat, user_id, is_ready)
    WHERE CASE g.status
        WHEN 'active' THEN now.to_move = s.seat AND (NOT is_timed(g.settings) OR g.round_count = 1 AND now.turn_number <= 2)
        WHEN 'betweenRounds' THEN NOT s.is_ready AND NOT is_timed(g.settings)
        ELSE false END;
END;
