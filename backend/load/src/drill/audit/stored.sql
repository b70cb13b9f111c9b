-- One statement, so that each game and its log are from the same moment.
SELECT json_build_object(
    'row', to_jsonb(g) || to_jsonb(now),
    'rounds', ARRAY(SELECT r FROM rounds r WHERE r.game_id = g.id ORDER BY r.round_number),
    'moves', ARRAY(
        SELECT to_jsonb(m) || jsonb_build_object('round_number', r.round_number)
        FROM rounds r JOIN moves m ON (m.game_id, m.round_id) = (r.game_id, r.id)
        WHERE r.game_id = g.id ORDER BY r.round_number, m.turn_number),
    'events', ARRAY(SELECT e FROM game_events e WHERE e.game_id = g.id ORDER BY e.version))
FROM games g, progress_of(g) now
