-- Islands get ids, and keep one report for each reporter. Times are milliseconds on the steady clock.
CREATE TABLE islands (
    id            TEXT PRIMARY KEY,
    -- For a sensor's island, the name and the location are as the sensor gave them.
    name          TEXT NOT NULL,
    island_group  TEXT NOT NULL,
    spare         INTEGER NOT NULL,
    region        TEXT,
    position      TEXT,
    grid          TEXT,
    -- What its sensor is known by, if it has one.
    place         TEXT,
    whole_region  INTEGER,
    waiting_since INTEGER,
    lapsed_at     INTEGER
) STRICT, WITHOUT ROWID;

INSERT INTO islands (id, name, island_group, spare, region, position, waiting_since)
SELECT name_key, island, island_group, spare, region, position, since FROM reports;

ALTER TABLE reports RENAME TO earlier_reports;

CREATE TABLE reports (
    island       TEXT NOT NULL,
    -- 'sensor', 'object' or 'relay'.
    kind         TEXT NOT NULL,
    reporter     TEXT NOT NULL,
    residents    INTEGER NOT NULL,
    mentors      INTEGER,
    counted_at   INTEGER NOT NULL,
    confirmed_at INTEGER NOT NULL,
    fresh_until  INTEGER NOT NULL,
    PRIMARY KEY (island, kind, reporter)
) STRICT, WITHOUT ROWID;

-- A relayed report used to be known by the moment at which its relay's dump had changed.
INSERT INTO reports
SELECT
    name_key,
    iif(relayed, 'relay', 'object'),
    coalesce((SELECT relay FROM relays WHERE relayed AND relays.at = earlier_reports.at), ''),
    residents, mentors, at, seen, fresh_until
FROM earlier_reports;

DROP TABLE earlier_reports;

ALTER TABLE relays RENAME COLUMN at TO changed_at;
ALTER TABLE relays ADD COLUMN heard_at INTEGER NOT NULL DEFAULT 0;
-- What is wrong with its dump, as a JSON list of sentences.
ALTER TABLE relays ADD COLUMN notices TEXT NOT NULL DEFAULT '[]';
UPDATE relays SET heard_at = coalesce(
    (SELECT max(confirmed_at) FROM reports WHERE kind = 'relay' AND reporter = relay),
    changed_at
);

-- The senders that have shown themselves to be relays.
CREATE TABLE relay_objects (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

ALTER TABLE prims ADD COLUMN corner TEXT;
ALTER TABLE prims ADD COLUMN shard TEXT;

-- One row: the steady clock's latest time, and how far it is ahead of the wall clock.
CREATE TABLE clock (latest INTEGER NOT NULL, set_back INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0, 0);
