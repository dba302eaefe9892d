-- The story of each scene in full, a piece for each change. `scene` is the number of its first post.
CREATE TABLE workings (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    scene INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX workings_by_scene ON workings (game_id, scene);
