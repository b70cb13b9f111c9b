CREATE TABLE users (
    id uuid PRIMARY KEY,
    username text NOT NULL CHECK (username ~ '^[A-Za-z0-9_]{3,20}$'),
    username_lower text NOT NULL GENERATED ALWAYS AS (lower(username COLLATE "C")) STORED,
    display_name text CHECK (char_length(display_name) BETWEEN 1 AND 40),
    email text,
    email_lower text,
    password_hash text,
    guest boolean NOT NULL,
    in_queue boolean NOT NULL DEFAULT false,
    total_games integer NOT NULL DEFAULT 0 CHECK (total_games >= 0),
    total_round_wins integer NOT NULL DEFAULT 0 CHECK (total_round_wins >= 0),
    total_game_wins integer NOT NULL DEFAULT 0 CHECK (total_game_wins BETWEEN 0 AND total_games),
    elo double precision,
    created_at timestamptz NOT NULL,
    CONSTRAINT users_by_username_lower UNIQUE (username_lower),
    CONSTRAINT users_by_email_lower UNIQUE (email_lower),
    CONSTRAINT users_email_is_searchable CHECK ((email IS NULL) = (email_lower IS NULL)),
    CONSTRAINT users_guests_have_no_credentials CHECK (NOT guest OR (email IS NULL AND password_hash IS NULL))
);
CREATE INDEX users_by_in_queue ON users (in_queue);

-- One row for each sign-in. A token works only while its session is here.
CREATE TABLE sessions (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- Keys that the first server generates and all servers share.
CREATE TABLE secrets (
    name text PRIMARY KEY,
    value bytea NOT NULL
);
