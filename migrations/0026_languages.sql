-- The language of a user's mail. The server checks it, so that adding one needs no migration.
ALTER TABLE users ADD COLUMN language text NOT NULL DEFAULT 'en';
