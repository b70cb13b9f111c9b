-- The last moment at which any server could take moves, and the sum of all outages.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at timestamptz,
    downtime_ms bigint NOT NULL DEFAULT 0
);
INSERT INTO heartbeat DEFAULT VALUES;

CREATE TABLE outages (
    started_at timestamptz PRIMARY KEY,
    ended_at timestamptz NOT NULL CHECK (ended_at > started_at)
);

-- Who has a socket open, and where. Each server rewrites its rows if they are lost.
CREATE UNLOGGED TABLE nodes (
    id uuid PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

CREATE UNLOGGED TABLE presence (
    user_id uuid NOT NULL,
    node_id uuid NOT NULL REFERENCES nodes ON DELETE CASCADE,
    PRIMARY KEY (user_id, node_id)
);

-- How many watch each game through each server.
CREATE UNLOGGED TABLE watchers (
    game_id uuid NOT NULL,
    node_id uuid NOT NULL,
    count integer NOT NULL CHECK (count > 0),
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, node_id)
);
