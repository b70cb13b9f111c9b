-- Each game with its players, its pending invite, who is at the board, and round $2 (or else its latest) as its row has it,
-- with the move that led there and those that were appended since.
SELECT
    g.id, greatest(g.version, r.game_version) AS "written_version!", g.player1_color, g.player1_round_wins, g.player2_round_wins,
    g.settings AS "settings: Json<Settings>", g.origin, g.ratings_at_start AS "ratings_at_start: Json<PerSeat<Rating>>",
    g.player1_ready_for_next, g.player2_ready_for_next, g.between_round_started_at, g.deadline_at, g.downtime_ms,
    CASE WHEN g.player1_ready_for_next OR g.player2_ready_for_next THEN
        (SELECT "timestamp" FROM game_events WHERE game_id = g.id AND type = 'ready' ORDER BY version DESC LIMIT 1)
    END AS first_ready_at,
    g.winner, g.end_reason, g.player1_wants_rematch, g.player2_wants_rematch, g.rematch_game_id,
    g.created_at, g.started_at, g.completed_at,
    g.rated, g.unlisted, g.tournament_id, g.retry_of AS "retry_of: Json<super::RetryOf>", g.player1_rating_change, g.player2_rating_change,
    public_part(u1) AS "player1!: User", public_part(u2) AS "player2: User",
    coalesce(u1.banned_at, u2.banned_at, u1.deleted_at, u2.deleted_at) IS NOT NULL
        -- Written out, since calling either_blocks for each row costs a sixth of the whole statement.
        OR EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((u1.id, u2.id), (u2.id, u1.id))) AS "kept_apart!",
    i.invite_code AS "invite_code?", target.id AS "target_id?: crate::ids::UserId", target.username AS "target_username?",
    target.bot IS TRUE AS "target_is_bot!",
    ARRAY(SELECT to_jsonb(a) FROM attendance a WHERE game_id = g.id AND g.completed_at IS NULL AND is_timed(g.settings))
        AS "attendance!: Vec<Json<Attendance>>",
    r.id AS "round_id?", r.round_number AS "round_number?", r.turn_number AS "turn?",
    r.turn_started_at AS "turn_started_at?", r.started_at AS "round_started_at?", r.ended_at, r.ended_by,
    r.player1_time_remaining_ms AS ms1, r.player2_time_remaining_ms AS ms2,
    r.player1_lag_ms AS "lag1?", r.player2_lag_ms AS "lag2?",
    r.player1_sight_tiles AS "tiles1?", r.player2_sight_tiles AS "tiles2?",
    r.player1_salt AS "salt1?", r.player2_salt AS "salt2?", r.board_state AS "board?",
    m.player AS "mover?", m.action AS "action?: Json<Action>", m.timed_out AS "timed_out?", m.lag_ms,
    m.player1_time_remaining_ms AS move_ms1, m.player2_time_remaining_ms AS move_ms2, m."timestamp" AS "moved_at?",
    CASE WHEN r.status = 'active' THEN (
        SELECT json_agg(json_build_array(
            action, (extract(epoch FROM "timestamp") * 1000)::bigint, lag_ms, player1_time_remaining_ms, player2_time_remaining_ms
        ) ORDER BY turn_number)
        FROM moves WHERE round_id = r.id AND turn_number >= r.turn_number
    ) END AS "appended: Json<Vec<super::appended::AppendedMove>>"
FROM games g
JOIN users u1 ON u1.id = g.player1_id
LEFT JOIN users u2 ON u2.id = g.player2_id
-- OFFSET 0 forces one lookup for each game. Otherwise the planner might read a whole index.
LEFT JOIN LATERAL (SELECT * FROM game_invites WHERE game_id = g.id AND g.started_at IS NULL OFFSET 0) i ON i.status = 'pending'
LEFT JOIN LATERAL (SELECT id, username, bot FROM users WHERE username_lower = i.target_username OFFSET 0) target ON true
LEFT JOIN rounds r ON r.game_id = g.id AND r.round_number = coalesce($2::int, g.round_count)
LEFT JOIN moves m ON m.round_id = r.id AND m.turn_number = r.turn_number - 1
WHERE g.id = ANY($1)
ORDER BY g.id DESC
