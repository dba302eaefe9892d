ALTER TABLE posts RENAME COLUMN letter TO message;
ALTER TABLE people RENAME COLUMN habits TO reminders;
ALTER TABLE glimpses RENAME COLUMN glimpse TO seen;
ALTER TABLE glimpses RENAME TO last_seen;
