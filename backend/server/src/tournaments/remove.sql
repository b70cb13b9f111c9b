-- Removes user $2 from tournament $1, and gives the games in play that they forfeit.
WITH removed AS (
    UPDATE entrants SET participation = 'removed' WHERE (tournament_id, user_id) = ($1, $2) RETURNING seed
)
UPDATE pairings SET is_counted = true, winner = CASE seed WHEN seed1 THEN 'player2' ELSE 'player1' END
FROM removed WHERE tournament_id = $1 AND NOT is_counted AND seed IN (seed1, seed2)
RETURNING game_id AS "game!: GameId"
