CREATE TABLE messages (
    game_id uuid NOT NULL,
    id uuid NOT NULL,
    round_number ordinal NOT NULL,
    user_id uuid NOT NULL REFERENCES users,
    text text NOT NULL CHECK (char_length(text) BETWEEN 1 AND 500),
    "timestamp" timestamptz NOT NULL,
    PRIMARY KEY (game_id, id),
    FOREIGN KEY (game_id, round_number) REFERENCES rounds (game_id, round_number)
);
CREATE INDEX messages_by_user ON messages (user_id);

CREATE TABLE mutes (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    player seat NOT NULL,
    PRIMARY KEY (game_id, player)
);

CREATE TABLE blocks (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (user_id, blocked_id),
    CONSTRAINT blocks_not_oneself CHECK (user_id <> blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE FUNCTION either_blocks(one uuid, other uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((one, other), (other, one)));

CREATE TABLE reports (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reporter_id uuid REFERENCES users ON DELETE SET NULL,
    reported_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id uuid,
    reason text NOT NULL CHECK (char_length(reason) BETWEEN 1 AND 1000),
    -- What the reported user had last said, copied because deleting an account deletes its messages.
    messages text[] NOT NULL,
    created_at timestamptz NOT NULL,
    closed_at timestamptz
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_reported ON reports (reported_id);

-- Users who were just banned or deleted, and whose games are being resigned.
CREATE TABLE departures (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    left_at timestamptz NOT NULL
);

CREATE TABLE replay_shares (
    id uuid PRIMARY KEY,
    code text NOT NULL,
    game_id uuid NOT NULL,
    round_number ordinal NOT NULL,
    turn_number ordinal,
    created_by_user_id uuid NOT NULL REFERENCES users,
    is_public boolean NOT NULL,
    title text CHECK (char_length(title) BETWEEN 1 AND 100),
    description text CHECK (char_length(description) BETWEEN 1 AND 300),
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    CONSTRAINT replay_shares_by_code UNIQUE (code),
    FOREIGN KEY (game_id, round_number) REFERENCES rounds (game_id, round_number)
);
CREATE INDEX replay_shares_by_created_by ON replay_shares (created_by_user_id, id);

CREATE TABLE replay_notes (
    share_id uuid NOT NULL REFERENCES replay_shares,
    turn_number ordinal NOT NULL,
    text text NOT NULL CHECK (char_length(text) BETWEEN 1 AND 500),
    PRIMARY KEY (share_id, turn_number)
);
