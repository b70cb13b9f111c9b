-- Rules about one value are domains: Postgres keeps those compiled, whereas it prepares a table's
-- own checks again for every statement.
CREATE DOMAIN seat AS text CHECK (VALUE IN ('player1', 'player2'));
CREATE DOMAIN color AS text CHECK (VALUE IN ('blue', 'brown'));
CREATE DOMAIN game_status AS text
    CHECK (VALUE IN ('pending', 'active', 'betweenRounds', 'completed', 'abandoned'));
CREATE DOMAIN game_winner AS text CHECK (VALUE IN ('player1', 'player2', 'draw'));
CREATE DOMAIN end_reason AS text CHECK (VALUE IN (
    'targetReached', 'declined', 'resigned', 'aborted', 'noShow', 'readyTimeout',
    'inviteDeclined', 'inviteExpired', 'inviteCancelled'));
CREATE DOMAIN round_status AS text CHECK (VALUE IN ('setup', 'active', 'scoring', 'completed'));
CREATE DOMAIN win_condition_type AS text CHECK (VALUE IN ('openEnded', 'firstToN'));
CREATE DOMAIN target_wins AS integer CHECK (VALUE BETWEEN 1 AND 25);
CREATE DOMAIN starting_seconds AS integer CHECK (VALUE BETWEEN 1 AND 10800);
CREATE DOMAIN increment_seconds AS integer CHECK (VALUE BETWEEN 0 AND 180);
CREATE DOMAIN between_round_seconds AS integer CHECK (VALUE BETWEEN 1 AND 600);
CREATE DOMAIN tally AS integer CHECK (VALUE >= 0);
CREATE DOMAIN ordinal AS integer CHECK (VALUE >= 1);
CREATE DOMAIN rack AS text[] CHECK (
    cardinality(VALUE) = 5
    AND VALUE @> ARRAY['blueSun', 'brownSun', 'flower']
    AND cardinality(array_positions(VALUE, 'void')) = 2);
CREATE DOMAIN salt AS bytea CHECK (octet_length(VALUE) = 16);
CREATE DOMAIN action AS jsonb
    CHECK (VALUE ? 'type' AND VALUE ->> 'type' IN ('cast', 'transfer', 'recover', 'reveal', 'swap', 'endRound'));

-- Spare room lets a move rewrite its rows within their pages, touching no index.
CREATE TABLE games (
    id uuid PRIMARY KEY,
    version bigint NOT NULL DEFAULT 0,
    status game_status NOT NULL DEFAULT 'pending',
    player1_id uuid NOT NULL REFERENCES users,
    player2_id uuid REFERENCES users,
    player1_color color NOT NULL,
    current_round_id uuid,
    round_count tally NOT NULL DEFAULT 0,
    player1_round_wins tally NOT NULL DEFAULT 0,
    player2_round_wins tally NOT NULL DEFAULT 0,
    win_condition_type win_condition_type NOT NULL,
    target_wins target_wins,
    starting_seconds starting_seconds,
    increment_seconds increment_seconds,
    between_round_seconds between_round_seconds,
    from_queue boolean NOT NULL,
    rated boolean NOT NULL DEFAULT false,
    unlisted boolean NOT NULL DEFAULT false,
    awaits_computer boolean NOT NULL DEFAULT false,
    -- The last change, rounded down to ten minutes so that most moves leave its index alone.
    active_at timestamptz,
    player1_ready_for_next boolean NOT NULL DEFAULT false,
    player2_ready_for_next boolean NOT NULL DEFAULT false,
    between_round_started_at timestamptz,
    -- When the game next changes by itself.
    deadline_at timestamptz,
    -- How much of heartbeat.downtime_ms the deadline already allows for.
    downtime_ms bigint NOT NULL,
    winner game_winner,
    end_reason end_reason,
    player1_rating_change integer,
    player2_rating_change integer,
    player1_wants_rematch boolean NOT NULL DEFAULT false,
    player2_wants_rematch boolean NOT NULL DEFAULT false,
    rematch_game_id uuid REFERENCES games,
    created_at timestamptz NOT NULL,
    started_at timestamptz,
    completed_at timestamptz,
    CONSTRAINT games_players_differ CHECK (player1_id <> player2_id),
    CONSTRAINT games_start_whole CHECK (num_nulls(player2_id, started_at, current_round_id) IN (0, 3)),
    CONSTRAINT games_target_fits_type CHECK ((win_condition_type = 'firstToN') = (target_wins IS NOT NULL)),
    CONSTRAINT games_time_control_whole
        CHECK (num_nulls(starting_seconds, increment_seconds, between_round_seconds) IN (0, 3)),
    CONSTRAINT games_pause_fits_status CHECK ((status = 'betweenRounds') = (between_round_started_at IS NOT NULL)),
    CONSTRAINT games_end_fits_status
        CHECK (num_nulls(completed_at, end_reason) = CASE WHEN status IN ('completed', 'abandoned') THEN 0 ELSE 2 END)
) WITH (fillfactor = 70);
CREATE INDEX games_by_player1 ON games (player1_id);
CREATE INDEX games_by_player2 ON games (player2_id);
CREATE INDEX games_by_status ON games (status);
CREATE INDEX games_by_player1_and_status ON games (player1_id, status, id);
CREATE INDEX games_by_player2_and_status ON games (player2_id, status, id);
-- Names no column that a move changes, as an index on deadline_at would make every move dearer.
CREATE INDEX games_with_deadlines ON games (id)
    WHERE completed_at IS NULL AND (started_at IS NULL OR starting_seconds IS NOT NULL);
CREATE INDEX games_awaiting_computer ON games (id) WHERE awaits_computer;
CREATE INDEX games_live ON games (active_at) WHERE started_at IS NOT NULL AND completed_at IS NULL AND NOT unlisted;
CREATE INDEX games_rated_by_pair
    ON games (least(player1_id, player2_id), greatest(player1_id, player2_id), started_at) WHERE rated;
CREATE INDEX games_by_rematch ON games (rematch_game_id) WHERE rematch_game_id IS NOT NULL;

CREATE TABLE rounds (
    id uuid NOT NULL,
    game_id uuid NOT NULL REFERENCES games,
    round_number ordinal NOT NULL,
    status round_status NOT NULL,
    first_player seat NOT NULL,
    current_turn_player seat NOT NULL,
    turn_number ordinal NOT NULL,
    turn_started_at timestamptz NOT NULL,
    player1_time_remaining_ms tally,
    player2_time_remaining_ms tally,
    started_at timestamptz NOT NULL,
    ended_at timestamptz,
    ended_by seat,
    player1_sight_tiles rack NOT NULL,
    player2_sight_tiles rack NOT NULL,
    player1_salt salt NOT NULL,
    player2_salt salt NOT NULL,
    -- Rewritten by every move, and json is cheaper to write than jsonb.
    revealed_sight_tiles json NOT NULL,
    board_state json NOT NULL,
    scoring jsonb,
    PRIMARY KEY (game_id, id),
    CONSTRAINT rounds_by_game UNIQUE (game_id, round_number),
    CONSTRAINT rounds_end_fits_status CHECK ((status = 'completed') = (ended_at IS NOT NULL)),
    CONSTRAINT rounds_scored_when_ended_by_a_player CHECK ((ended_by IS NULL) = (scoring IS NULL))
) WITH (fillfactor = 70);
CREATE INDEX rounds_by_game_and_status ON rounds (game_id, status);

ALTER TABLE games ADD FOREIGN KEY (id, current_round_id) REFERENCES rounds (game_id, id);

CREATE TABLE moves (
    round_id uuid NOT NULL,
    game_id uuid NOT NULL,
    turn_number ordinal NOT NULL,
    player seat NOT NULL,
    action action NOT NULL,
    timed_out boolean NOT NULL,
    player1_time_remaining_ms tally,
    player2_time_remaining_ms tally,
    "timestamp" timestamptz NOT NULL,
    CONSTRAINT moves_by_round PRIMARY KEY (round_id, turn_number)
);
CREATE INDEX moves_by_game ON moves (game_id, "timestamp");

CREATE DOMAIN game_event_type AS text CHECK (VALUE IN (
    'start', 'inviteDeclined', 'inviteCancelled', 'inviteExpired', 'ready', 'decline', 'resign', 'abort',
    'rematch', 'noShow', 'readyTimeout', 'timeGivenBack'));

-- Every change that is not a move. Each version of a game that has no row here was made by a move.
CREATE TABLE game_events (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    version bigint NOT NULL,
    type game_event_type NOT NULL,
    player seat,
    given_back_ms bigint,
    "timestamp" timestamptz NOT NULL,
    PRIMARY KEY (game_id, version),
    CONSTRAINT game_events_time_fits_type CHECK ((type = 'timeGivenBack') = (given_back_ms IS NOT NULL))
);

CREATE FUNCTION refuse_change_to_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER moves_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON moves
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_log();
CREATE TRIGGER game_events_are_append_only BEFORE UPDATE OR TRUNCATE ON game_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_log();

CREATE FUNCTION has_started(game uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM games WHERE id = game AND started_at IS NOT NULL);

-- An invite that nobody accepted goes with its guest, events and all.
CREATE TRIGGER started_games_keep_their_events BEFORE DELETE ON game_events
    FOR EACH ROW WHEN (has_started(OLD.game_id)) EXECUTE FUNCTION refuse_change_to_log();

-- These two make (game_id, round_id) a foreign key to rounds. A declared one runs a query and takes
-- a lock for each row, which was a fifth of the cost of a move; this checks a whole group at once.
CREATE FUNCTION refuse_moves_without_a_round() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM added WHERE NOT EXISTS (SELECT FROM rounds WHERE (game_id, id) = (added.game_id, added.round_id))) THEN
        RAISE EXCEPTION 'a move must belong to a round of its game' USING ERRCODE = 'foreign_key_violation';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER moves_belong_to_rounds AFTER INSERT ON moves REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_moves_without_a_round();
CREATE TRIGGER rounds_are_kept BEFORE DELETE OR TRUNCATE OR UPDATE OF id, game_id ON rounds
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_log();
