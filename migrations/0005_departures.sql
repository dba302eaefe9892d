-- Channels that were deleted, and servers that Faro was removed from. What they had stops counting
-- against limits at once, and is purged some time after `since`.
CREATE TABLE departures (
    kind TEXT NOT NULL CHECK (kind IN ('channel', 'server')),
    id INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

CREATE INDEX log_by_user ON log (user_id) WHERE user_id IS NOT NULL;
