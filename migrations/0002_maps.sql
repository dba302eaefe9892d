-- Maps that a server has uploaded. `key` is the name without case, accents or punctuation.
CREATE TABLE maps (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (guild_id, key)
);
