CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    organiser_id uuid NOT NULL REFERENCES users,
    -- What the organiser chose: the name, the format, the games' settings, the prizes and so on.
    plan jsonb NOT NULL CONSTRAINT tournaments_format_is_known
        CHECK (coalesce(plan ->> 'format', '') IN ('roundRobin', 'swiss', 'knockout', 'arena')),
    -- The start as it was planned, on the clocks of the plan's time zone. Repeats are counted from it.
    planned_for timestamp NOT NULL,
    status text NOT NULL DEFAULT 'scheduled'
        CONSTRAINT tournaments_status_is_known CHECK (status IN ('scheduled', 'running', 'finished', 'cancelled')),
    stage tally NOT NULL DEFAULT 0,
    stage_count tally,
    starts_at timestamptz NOT NULL,
    -- The start, the end of a break, or an arena's close.
    due_at timestamptz,
    downtime_ms bigint NOT NULL,
    reminded boolean NOT NULL DEFAULT false,
    ended_at timestamptz,
    -- The next of a repeating series.
    next_id uuid REFERENCES tournaments,
    version bigint NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL,
    CONSTRAINT tournaments_end_fits_status CHECK ((ended_at IS NULL) = (status IN ('scheduled', 'running')))
);
CREATE INDEX tournaments_unfinished ON tournaments (starts_at) WHERE ended_at IS NULL;
CREATE INDEX tournaments_as_listed ON tournaments (ended_at DESC, starts_at, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
COMMENT ON INDEX tournaments_unfinished IS 'The director''s sweep';
COMMENT ON INDEX tournaments_as_listed IS 'The list of tournaments';
COMMENT ON INDEX tournaments_by_organiser IS 'An organiser''s limit and export';

CREATE TABLE entrants (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id uuid NOT NULL REFERENCES users,
    participation text NOT NULL DEFAULT 'entered'
        CONSTRAINT entrants_participation_is_known CHECK (participation IN ('entered', 'withdrawn', 'removed')),
    -- From 1, with no gaps. It is given at the start, or on entering late.
    seed ordinal,
    -- Set at the finish, for those who get a trophy.
    place ordinal,
    joined_at timestamptz NOT NULL,
    PRIMARY KEY (tournament_id, user_id),
    CONSTRAINT entrants_by_seed UNIQUE (tournament_id, seed)
);
CREATE INDEX entrants_by_user ON entrants (user_id);
COMMENT ON INDEX entrants_by_seed IS 'Pairings name entrants by their seeds';
COMMENT ON INDEX entrants_by_user IS 'A user''s tournaments and trophies';

CREATE TABLE pairings (
    tournament_id uuid NOT NULL,
    number ordinal NOT NULL,
    stage ordinal NOT NULL,
    seed1 ordinal NOT NULL,
    -- Null for a bye.
    seed2 ordinal,
    -- Null for a bye or a walkover.
    game_id uuid REFERENCES games,
    -- The result, copied from the game. An arena's close counts a game that is still in play.
    is_counted boolean NOT NULL,
    winner seat,
    rounds1 tally NOT NULL DEFAULT 0,
    rounds2 tally NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, number),
    CONSTRAINT pairings_once_in_a_stage UNIQUE (tournament_id, stage, seed1),
    FOREIGN KEY (tournament_id, seed1) REFERENCES entrants (tournament_id, seed),
    FOREIGN KEY (tournament_id, seed2) REFERENCES entrants (tournament_id, seed)
);
CREATE INDEX pairings_uncounted ON pairings (tournament_id) WHERE NOT is_counted;
CREATE INDEX pairings_by_game ON pairings (game_id);
COMMENT ON INDEX pairings_once_in_a_stage IS 'Keeps a stage from starting twice';
COMMENT ON INDEX pairings_uncounted IS 'The games whose results are awaited';
COMMENT ON INDEX pairings_by_game IS 'Serves its foreign key when an idle guest''s games are deleted';

CREATE FUNCTION has_gone(person users) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN coalesce((person).banned_at, (person).deleted_at) IS NOT NULL;

-- A ban hides what the organiser wrote, as it does their display name.
CREATE FUNCTION shown_plan(t tournaments) RETURNS jsonb LANGUAGE sql STABLE
RETURN (t).plan || (
    SELECT CASE WHEN banned_at IS NULL THEN '{}' ELSE '{"name": "Tournament", "prizes": []}' END::jsonb
    FROM users WHERE id = (t).organiser_id);

-- Those who count as entrants. A ban or a deletion is a withdrawal, and before the start it leaves no trace.
CREATE VIEW field AS
SELECT tournament_id, user_id, seed, place, joined_at, public_part(users) AS person, elo,
    CASE WHEN participation = 'entered' AND has_gone(users) THEN 'withdrawn' ELSE participation END AS participation
FROM entrants JOIN users ON users.id = user_id
WHERE seed IS NOT NULL OR (participation = 'entered' AND NOT has_gone(users));

-- The seeds of an arena's entrants who have a socket open, and no clock running.
CREATE FUNCTION ready_seeds(tournament uuid) RETURNS integer[] LANGUAGE sql STABLE
RETURN ARRAY(
    SELECT seed::integer FROM entrants e
    WHERE tournament_id = tournament AND participation = 'entered' AND seed IS NOT NULL
      AND EXISTS (SELECT FROM presence WHERE user_id = e.user_id) AND NOT EXISTS (
          SELECT FROM games WHERE player1_id = e.user_id AND status IN ('active', 'betweenRounds') AND is_timed(settings)
          UNION ALL
          SELECT FROM games WHERE player2_id = e.user_id AND status IN ('active', 'betweenRounds') AND is_timed(settings)));

ALTER TABLE games
    ADD COLUMN tournament_id uuid REFERENCES tournaments,
    DROP CONSTRAINT games_origin_is_known,
    ADD CONSTRAINT games_origin_is_known CHECK (origin IN ('invite', 'queue', 'computer', 'rematch', 'tournament'));

ALTER DOMAIN game_event_type DROP CONSTRAINT game_event_type_check;
ALTER DOMAIN game_event_type ADD CONSTRAINT game_event_type_check CHECK (VALUE IN (
    'start', 'inviteDeclined', 'inviteCancelled', 'inviteExpired', 'ready', 'decline', 'resign', 'abort',
    'rematch', 'rematchCalledOff', 'claim', 'noShow', 'nobodyCame', 'calledOff', 'timedOut', 'readyTimeout',
    'timeGivenBack'));

ALTER TABLE notifications
    ALTER COLUMN game_id DROP NOT NULL,
    ADD COLUMN tournament_id uuid REFERENCES tournaments,
    DROP CONSTRAINT notifications_kind_is_known,
    ADD CONSTRAINT notifications_kind_is_known CHECK (CASE WHEN kind = 'tournament' THEN tournament_id IS NOT NULL
        ELSE kind IN ('yourTurn', 'invite', 'rematch', 'gameOver') AND game_id IS NOT NULL END);
CREATE UNIQUE INDEX notifications_by_tournament ON notifications (tournament_id, user_id) WHERE tournament_id IS NOT NULL;
COMMENT ON INDEX notifications_by_tournament IS 'Keeps an entrant from being reminded twice';
