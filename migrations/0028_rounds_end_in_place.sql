-- An update that changes any indexed column adds an entry to every index of its table. So no index
-- names a status, which changes twice in each round.
DROP INDEX games_by_status, games_by_player1_and_status, games_by_player2_and_status, rounds_by_game_and_status;
-- The two indexes below begin with the same columns.
DROP INDEX games_by_player1, games_by_player2;

ALTER TABLE games ADD COLUMN status_group text NOT NULL
    GENERATED ALWAYS AS (CASE WHEN status IN ('active', 'betweenRounds') THEN 'inPlay' ELSE status END) STORED;

CREATE INDEX games_by_player1_and_status ON games (player1_id, status_group, id);
COMMENT ON INDEX games_by_player1_and_status IS 'A first player''s games that are pending, in play, completed or abandoned';
CREATE INDEX games_by_player2_and_status ON games (player2_id, status_group, id);
COMMENT ON INDEX games_by_player2_and_status IS 'The same for a second player';

-- The ids of a player's newest games of one status before a given id, up to `most` for each seat.
-- The group is a range and sorting is off so that no other plan is left: the planner would as soon
-- walk the primary key or sort every game of that group, at a cost that grows with history.
CREATE OR REPLACE FUNCTION latest_games(player uuid, wanted text, before uuid, viewer uuid, most bigint) RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SET enable_sort = off SET enable_incremental_sort = off AS $$
DECLARE
    its_group text := CASE WHEN wanted IN ('active', 'betweenRounds') THEN 'inPlay' ELSE wanted END;
BEGIN
    RETURN QUERY
    (SELECT id FROM games WHERE player1_id = player AND status_group >= its_group AND (status_group, id) < (its_group, before)
       AND status = wanted AND (NOT unlisted OR viewer IN (player1_id, player2_id)) ORDER BY status_group DESC, id DESC LIMIT most)
    UNION ALL
    (SELECT id FROM games WHERE player2_id = player AND status_group >= its_group AND (status_group, id) < (its_group, before)
       AND status = wanted AND (NOT unlisted OR viewer IN (player1_id, player2_id)) ORDER BY status_group DESC, id DESC LIMIT most);
END $$;

-- The seeds of an arena's entrants who have a socket open, and no clock running.
CREATE OR REPLACE FUNCTION ready_seeds(tournament uuid) RETURNS integer[] LANGUAGE sql STABLE
RETURN ARRAY(
    SELECT seed::integer FROM entrants e
    WHERE tournament_id = tournament AND participation = 'entered' AND seed IS NOT NULL
      AND EXISTS (SELECT FROM presence WHERE user_id = e.user_id) AND NOT EXISTS (
          SELECT FROM games WHERE player1_id = e.user_id AND status_group = 'inPlay' AND is_timed(settings)
          UNION ALL
          SELECT FROM games WHERE player2_id = e.user_id AND status_group = 'inPlay' AND is_timed(settings)));
