-- Scenarios that a server has uploaded. The columns are those of maps.
CREATE TABLE scenarios (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (guild_id, key)
);
