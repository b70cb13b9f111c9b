-- A player's newest games of one status, up to `most` for each seat, from one short run of an index.
-- The status is a range and sorting is off so that no other plan is left: the planner would as soon
-- walk the primary key or sort every game of that status, at a cost that grows with history.
CREATE FUNCTION latest_games(player uuid, wanted text, before uuid, viewer uuid, most bigint) RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SET enable_sort = off SET enable_incremental_sort = off AS $$
BEGIN
    RETURN QUERY
    (SELECT id FROM games WHERE player1_id = player AND status >= wanted AND (status, id) < (wanted, before)
       AND (NOT unlisted OR viewer IN (player1_id, player2_id)) ORDER BY status DESC, id DESC LIMIT most)
    UNION ALL
    (SELECT id FROM games WHERE player2_id = player AND status >= wanted AND (status, id) < (wanted, before)
       AND (NOT unlisted OR viewer IN (player1_id, player2_id)) ORDER BY status DESC, id DESC LIMIT most);
END $$;
