-- A digest of the input's absolute path, which finds it again after the database has moved.
ALTER TABLE _source ADD COLUMN place TEXT NOT NULL DEFAULT '';
