-- What the model has worked out from the wordnet and the counts, in a form that
-- loads at once. Any of it can be deleted, and is then worked out when needed.
CREATE TABLE _packed (
    part TEXT PRIMARY KEY,
    key  TEXT NOT NULL, -- a digest of what it was made from and with
    data BLOB NOT NULL
);

CREATE TRIGGER _edit_inserted AFTER INSERT ON _edit BEGIN
    DELETE FROM _packed WHERE part GLOB 'counts*';
END;

CREATE TRIGGER _edit_updated AFTER UPDATE ON _edit BEGIN
    DELETE FROM _packed WHERE part GLOB 'counts*';
END;
