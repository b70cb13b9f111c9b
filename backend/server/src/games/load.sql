-- Each game with its players, its pending invite, who is at the board, and round $2 (or else its latest) as its row has it,
-- with the move that led there and those that were appended since.
-- Each OFFSET 0 forces one lookup for each game. Otherwise the planner might read a whole index.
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
    u1.shown AS "player1!: User", u2.shown AS "player2?: User",
    coalesce(u1.gone_at, u2.gone_at) IS NOT NULL
        -- Written out, since calling either_blocks for each row costs a sixth of the whole statement.
        -- One lookup for both ways would need a bitmap, and without one it reads every block.
        OR EXISTS (SELECT FROM blocks WHERE user_id = u1.id AND blocked_id = u2.id OFFSET 0)
        OR EXISTS (SELECT FROM blocks WHERE user_id = u2.id AND blocked_id = u1.id OFFSET 0) AS "kept_apart!",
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
JOIN LATERAL (
    SELECT id, public_part(u) AS shown, coalesce(banned_at, deleted_at) AS gone_at FROM users u WHERE id = g.player1_id OFFSET 0
) u1 ON true
LEFT JOIN LATERAL (
    SELECT id, public_part(u) AS shown, coalesce(banned_at, deleted_at) AS gone_at FROM users u WHERE id = g.player2_id OFFSET 0
) u2 ON true
LEFT JOIN LATERAL (SELECT * FROM game_invites WHERE game_id = g.id AND g.started_at IS NULL OFFSET 0) i ON i.status = 'pending'
LEFT JOIN LATERAL (SELECT id, username, bot FROM users WHERE username_lower = i.target_username OFFSET 0) target ON true
LEFT JOIN rounds r ON r.game_id = g.id AND r.round_number = coalesce($2::int, g.round_count)
LEFT JOIN moves m ON m.round_id = r.id AND m.turn_number = r.turn_number - 1
-- The subquery hides how many ids there are, so Postgres keeps one plan. Making a new one costs as much as reading ten games.
WHERE g.id = ANY((SELECT $1::uuid[])::uuid[])
ORDER BY g.id DESC
