CREATE TABLE users (
    id uuid PRIMARY KEY,
    username text NOT NULL CHECK (username ~ '^[A-Za-z0-9_]{3,20}$'),
    username_lower text NOT NULL GENERATED ALWAYS AS (lower(username COLLATE "C")) STORED,
    display_name text CHECK (char_length(display_name) BETWEEN 1 AND 40),
    email text,
    email_lower text,
    password_hash text,
    guest boolean NOT NULL,
    computer boolean NOT NULL DEFAULT false,
    in_queue boolean NOT NULL DEFAULT false,
    total_games integer NOT NULL DEFAULT 0 CHECK (total_games >= 0),
    total_round_wins integer NOT NULL DEFAULT 0 CHECK (total_round_wins >= 0),
    total_game_wins integer NOT NULL DEFAULT 0 CHECK (total_game_wins BETWEEN 0 AND total_games),
    total_rounds integer NOT NULL DEFAULT 0 CHECK (total_rounds >= total_round_wins),
    -- Glicko-2.
    elo double precision NOT NULL DEFAULT 1500,
    rating_deviation double precision NOT NULL DEFAULT 350 CHECK (rating_deviation > 0),
    rating_volatility double precision NOT NULL DEFAULT 0.06 CHECK (rating_volatility > 0),
    rating_is_provisional boolean NOT NULL GENERATED ALWAYS AS (rating_deviation > 110) STORED,
    created_at timestamptz NOT NULL,
    banned_at timestamptz,
    deleted_at timestamptz,
    CONSTRAINT users_by_username_lower UNIQUE (username_lower),
    CONSTRAINT users_by_email_lower UNIQUE (email_lower),
    CONSTRAINT users_email_is_searchable CHECK ((email IS NULL) = (email_lower IS NULL)),
    CONSTRAINT users_guests_have_no_credentials CHECK (NOT guest OR (email IS NULL AND password_hash IS NULL)),
    CONSTRAINT users_deleted_are_anonymous CHECK (deleted_at IS NULL OR (email IS NULL AND password_hash IS NULL))
);
CREATE INDEX users_by_in_queue ON users (in_queue);
CREATE INDEX users_by_rating ON users (elo DESC, id)
    WHERE NOT rating_is_provisional AND banned_at IS NULL AND deleted_at IS NULL;
CREATE INDEX users_idle_guests ON users (created_at) WHERE guest AND total_games = 0;

CREATE TYPE rating AS (value integer, deviation integer, provisional boolean);
CREATE TYPE public_user AS (
    id uuid, username text, display_name text, guest boolean, computer boolean, deleted boolean,
    created_at timestamptz, rating rating);

-- What anyone may know of a user. Null for the missing side of an outer join.
CREATE FUNCTION public_part(u users) RETURNS public_user LANGUAGE sql IMMUTABLE
RETURN CASE WHEN u.id IS NOT NULL THEN
    ROW(u.id, u.username, u.display_name, u.guest, u.computer, u.deleted_at IS NOT NULL, u.created_at,
        ROW(u.elo::integer, u.rating_deviation::integer, u.rating_is_provisional)::rating)::public_user
END;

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
