-- All three keys ascend, so that one comparison of rows finds where a page begins.
DROP INDEX users_by_rating;
CREATE INDEX users_by_rating ON users (((has_proven_opponents AND NOT rating_is_provisional) IS FALSE), (-elo), id)
    WHERE rated_opponents > 0 AND banned_at IS NULL AND deleted_at IS NULL;
COMMENT ON INDEX users_by_rating IS 'The leaderboard, with the ranked players first';
