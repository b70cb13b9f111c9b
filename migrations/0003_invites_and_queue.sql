CREATE TABLE game_invites (
    id uuid PRIMARY KEY,
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    invite_code text NOT NULL CHECK (invite_code ~ '^[0-9A-Z]{8}$'),
    invite_type text NOT NULL CHECK (invite_type IN ('link', 'username')),
    created_by_user_id uuid NOT NULL REFERENCES users,
    created_by_player seat NOT NULL,
    -- A guest's name changes on registering, and the invite follows its target.
    target_username text REFERENCES users (username_lower) ON UPDATE CASCADE,
    status text NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'accepted', 'declined', 'expired', 'cancelled')),
    used_by_user_id uuid REFERENCES users,
    used_at timestamptz,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    CONSTRAINT game_invites_by_invite_code UNIQUE (invite_code),
    CONSTRAINT game_invites_by_game UNIQUE (game_id),
    CONSTRAINT game_invites_target_fits_type CHECK ((invite_type = 'username') = (target_username IS NOT NULL)),
    CONSTRAINT game_invites_use_fits_status
        CHECK (num_nulls(used_by_user_id, used_at) = CASE WHEN status = 'accepted' THEN 0 ELSE 2 END),
    CONSTRAINT game_invites_not_used_by_creator CHECK (used_by_user_id <> created_by_user_id)
);
CREATE INDEX game_invites_by_target_username ON game_invites (target_username, status);
CREATE INDEX game_invites_by_created_by ON game_invites (created_by_user_id, status);
CREATE INDEX game_invites_by_used_by ON game_invites (used_by_user_id) WHERE used_by_user_id IS NOT NULL;

CREATE TABLE matchmaking_queue (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users,
    username text NOT NULL,
    starting_seconds starting_seconds,
    increment_seconds increment_seconds,
    between_round_seconds between_round_seconds,
    win_condition_type win_condition_type NOT NULL,
    target_wins target_wins,
    status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'matched')),
    matched_with_user_id uuid REFERENCES users,
    game_id uuid REFERENCES games,
    joined_at timestamptz NOT NULL,
    matched_at timestamptz,
    expires_at timestamptz NOT NULL,
    -- When the user last had a socket open while waiting; null if never.
    last_seen_at timestamptz,
    downtime_ms bigint NOT NULL,
    CONSTRAINT matchmaking_queue_by_user UNIQUE (user_id),
    CONSTRAINT matchmaking_queue_not_with_oneself CHECK (matched_with_user_id <> user_id),
    CONSTRAINT matchmaking_queue_match_fits_status
        CHECK (num_nulls(matched_with_user_id, game_id, matched_at) = CASE WHEN status = 'matched' THEN 0 ELSE 3 END)
);
CREATE INDEX matchmaking_queue_by_status ON matchmaking_queue (status, joined_at);

CREATE FUNCTION copy_in_queue_to_user() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE users SET in_queue = coalesce(NEW.status = 'waiting', false)
    WHERE id = coalesce(NEW.user_id, OLD.user_id);
    RETURN NULL;
END $$;

CREATE TRIGGER in_queue_follows_the_queue AFTER INSERT OR DELETE OR UPDATE OF status ON matchmaking_queue
    FOR EACH ROW EXECUTE FUNCTION copy_in_queue_to_user();
