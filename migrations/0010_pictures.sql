-- The pictures of imported maps, each kept once. A map's text names its picture by its hash.
CREATE TABLE pictures (
    hash TEXT PRIMARY KEY,
    content BLOB NOT NULL
);

-- What a map was before its last mark, so that the mark can be undone.
CREATE TABLE earlier_maps (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (guild_id, key),
    FOREIGN KEY (guild_id, key) REFERENCES maps ON DELETE CASCADE
);
