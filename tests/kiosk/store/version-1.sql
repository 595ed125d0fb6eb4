-- A store as format 1 wrote it. Every later version must still open it, so never edit this file.
PRAGMA user_version = 1;
CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('running', 'aside', 'finished')),
    started REAL NOT NULL,
    summary TEXT NOT NULL
);
CREATE TABLE snapshots (game_id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE facts (
    game_id INTEGER, seq INTEGER, json TEXT NOT NULL, PRIMARY KEY (game_id, seq)
) WITHOUT ROWID;
CREATE TABLE plays (day TEXT, game TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, game));
INSERT INTO documents VALUES ('evening', '"old"');
INSERT INTO games VALUES (1, 'cards', 'running', 1740830400.0, '"summary 1"');
INSERT INTO snapshots VALUES (1, '"secret"');
INSERT INTO facts VALUES (1, 0, '0'), (1, 1, '1');
INSERT INTO plays VALUES ('2025-03-01', 'cards', 1);
