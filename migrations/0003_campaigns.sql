-- A campaign's `state` is how it stands now. Its past is in `annals`, which only pages read.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    state TEXT NOT NULL
);

CREATE TABLE annals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    fight INTEGER,
    entry TEXT NOT NULL
);
CREATE INDEX annals_by_kind ON annals (campaign_id, kind, fight);

-- The interactions that have changed a campaign, so that a repeated one does nothing.
CREATE TABLE campaign_causes (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    cause TEXT NOT NULL,
    PRIMARY KEY (campaign_id, cause)
) WITHOUT ROWID;

ALTER TABLE games ADD COLUMN campaign_id INTEGER;
CREATE INDEX open_games_by_campaign ON games (campaign_id) WHERE open;

-- A campaign's announcements belong to no game, so `game_id` and `number` become optional.
CREATE TABLE new_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    number INTEGER,
    recipient INTEGER NOT NULL,
    direct INTEGER NOT NULL,
    letter TEXT,
    final INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    delivered INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    UNIQUE (game_id, number)
);
INSERT INTO new_posts SELECT * FROM posts;
DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;
CREATE INDEX posts_owed ON posts (recipient, direct, id) WHERE delivered < revision;
