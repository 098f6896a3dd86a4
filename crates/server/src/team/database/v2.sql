-- A report's group shows whether its island was in the layout. It is empty where that is all that is known.
ALTER TABLE reports ADD COLUMN island_group TEXT NOT NULL DEFAULT '';
-- A slot that nobody has named.
ALTER TABLE reports ADD COLUMN spare INTEGER NOT NULL DEFAULT 0;
UPDATE reports SET
    island_group = coalesce(spare_of, iif(relayed, '', 'Other places')),
    spare = spare_of IS NOT NULL;
ALTER TABLE reports DROP COLUMN spare_of;
