-- The computer plays as three users that nobody can sign in as.
INSERT INTO users (id, username, display_name, guest, computer, created_at) VALUES
    ('00000000-0000-4000-8000-000000000001', 'Computer_Easy', 'Easy computer', false, true, now()),
    ('00000000-0000-4000-8000-000000000002', 'Computer_Medium', 'Medium computer', false, true, now()),
    ('00000000-0000-4000-8000-000000000003', 'Computer_Hard', 'Hard computer', false, true, now());

CREATE TABLE analyses (
    game_id uuid NOT NULL,
    round_id uuid NOT NULL,
    report json NOT NULL,
    PRIMARY KEY (game_id, round_id),
    FOREIGN KEY (game_id, round_id) REFERENCES rounds (game_id, id)
);
