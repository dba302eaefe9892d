-- A game's `state` is the authority. The other columns are copied from it, to find games by.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    open INTEGER NOT NULL,
    due REAL,
    state TEXT NOT NULL
);

CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE open;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;

-- History, which is never replayed. A cause is logged once, so a repeated interaction does nothing.
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    cause TEXT NOT NULL,
    user_id INTEGER,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    draws TEXT NOT NULL,
    UNIQUE (game_id, cause)
);

-- A post is owed while `delivered` is behind `revision`. It is for a user's DMs if `direct`.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    recipient INTEGER NOT NULL,
    direct INTEGER NOT NULL,
    letter TEXT,
    final INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    delivered INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    UNIQUE (game_id, number)
);

CREATE INDEX posts_owed ON posts (recipient, direct, id) WHERE delivered < revision;

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dms TEXT NOT NULL DEFAULT 'on',
    orders TEXT NOT NULL DEFAULT '{}'
);
