ALTER TABLE people ADD COLUMN habits TEXT NOT NULL DEFAULT '{}';

-- What each seat could see when it last acted. It is kept out of the game, which every click loads.
CREATE TABLE glimpses (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    glimpse TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

CREATE INDEX open_games_by_server ON games (guild_id) WHERE open;
CREATE INDEX campaigns_by_server ON campaigns (guild_id);
