-- Fights that a referee has begun to record. One that Faro called has the id of its game.
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    state TEXT NOT NULL
);
CREATE INDEX recordings_by_campaign ON recordings (campaign_id);
