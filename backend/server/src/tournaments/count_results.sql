WITH counted AS (
    UPDATE pairings p SET is_counted = true, rounds1 = player1_round_wins, rounds2 = player2_round_wins, winner = CASE
        WHEN g.completed_at IS NOT NULL THEN g.winner::text
        WHEN player1_round_wins > player2_round_wins THEN 'player1'
        WHEN player2_round_wins > player1_round_wins THEN 'player2' END
    FROM games g WHERE p.tournament_id = $1 AND NOT is_counted AND g.id = game_id AND (g.completed_at IS NOT NULL OR $2)
    RETURNING seed1, seed2, p.winner, g.end_reason
)
UPDATE entrants SET participation = 'withdrawn'
FROM counted, LATERAL (VALUES ('player1', seed1), ('player2', seed2)) AS side (seat, seed)
WHERE tournament_id = $1 AND entrants.seed = side.seed AND participation = 'entered'
  AND end_reason = 'noShow' AND winner IS DISTINCT FROM seat
