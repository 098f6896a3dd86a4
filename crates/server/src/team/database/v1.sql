-- The latest report of each island. Times are milliseconds since 1970.
CREATE TABLE reports (
    name_key    TEXT PRIMARY KEY,
    island      TEXT NOT NULL,
    -- Set for a slot that nobody has named.
    spare_of    TEXT,
    region      TEXT,
    position    TEXT,
    residents   INTEGER NOT NULL,
    mentors     INTEGER,
    relayed     INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    fresh_until INTEGER NOT NULL,
    seen        INTEGER NOT NULL,
    since       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- When each relay's dump last changed.
CREATE TABLE relays (
    relay       TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    at          INTEGER NOT NULL
) STRICT;

CREATE TABLE prims (
    -- The object's key or, if it sent none, its URL.
    id       TEXT PRIMARY KEY,
    url      TEXT NOT NULL,
    region   TEXT,
    position TEXT
) STRICT, WITHOUT ROWID;

-- The core's chunks, which carry a version of their own.
CREATE TABLE history (
    key   INTEGER PRIMARY KEY,
    chunk BLOB NOT NULL
) STRICT;
