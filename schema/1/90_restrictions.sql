-- These tables name senses and concepts by text, so that they can be copied to
-- a file that is built on another release of the wordnet.

CREATE TABLE _concept (
    source  TEXT NOT NULL,
    concept TEXT NOT NULL,
    parent  TEXT NOT NULL,
    PRIMARY KEY (source, concept, parent)
) WITHOUT ROWID;

CREATE VIEW ontology AS
-- A concept of the ontology, directly below another.
SELECT source, concept, parent FROM _concept;

CREATE TRIGGER ontology_insert INSTEAD OF INSERT ON ontology BEGIN
    INSERT INTO _concept VALUES (coalesce(NEW.source, 'manual'), NEW.concept, NEW.parent) ON CONFLICT DO NOTHING;
    DELETE FROM _learned;
END;

CREATE TRIGGER ontology_delete INSTEAD OF DELETE ON ontology BEGIN
    DELETE FROM _concept WHERE (source, concept, parent) = (OLD.source, OLD.concept, OLD.parent);
    DELETE FROM _learned;
END;

CREATE TABLE _mapping (
    source  TEXT NOT NULL,
    key     TEXT NOT NULL,
    concept TEXT NOT NULL,
    PRIMARY KEY (source, key, concept)
) WITHOUT ROWID;

CREATE VIEW ontology_mappings AS
-- A noun sense that falls under a concept of the ontology, as do its hyponyms.
SELECT source, key AS noun_key, concept FROM _mapping;

CREATE TRIGGER ontology_mappings_insert INSTEAD OF INSERT ON ontology_mappings BEGIN
    INSERT INTO _mapping VALUES (coalesce(NEW.source, 'manual'), NEW.noun_key, NEW.concept) ON CONFLICT DO NOTHING;
    DELETE FROM _learned;
END;

CREATE TRIGGER ontology_mappings_delete INSTEAD OF DELETE ON ontology_mappings BEGIN
    DELETE FROM _mapping WHERE (source, key, concept) = (OLD.source, OLD.noun_key, OLD.concept);
    DELETE FROM _learned;
END;

CREATE TABLE _example (
    no     INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    id     TEXT NOT NULL,
    verb   TEXT NOT NULL,
    sense  TEXT NOT NULL,
    args   TEXT NOT NULL,
    CONSTRAINT "an example needs a verb and a sense" CHECK (verb <> '' AND sense <> ''),
    CONSTRAINT "args are written slot=filler" CHECK (args = '' OR args GLOB '?*=?*')
);

CREATE VIEW examples AS
-- A sense-labelled use of a verb. A change clears the learned entries.
SELECT source,
       id,
       verb,
       sense, -- a sense key, or your own label
       args,  -- slot=filler, separated by spaces
       no AS example_no
FROM _example;

CREATE TRIGGER examples_insert INSTEAD OF INSERT ON examples BEGIN
    INSERT INTO _example (source, id, verb, sense, args)
    VALUES (coalesce(NEW.source, 'manual'), coalesce(NEW.id, ''), NEW.verb, NEW.sense, coalesce(NEW.args, ''));
    DELETE FROM _learned;
END;

CREATE TRIGGER examples_update INSTEAD OF UPDATE ON examples BEGIN
    UPDATE _example SET (source, id, verb, sense, args) = (NEW.source, NEW.id, NEW.verb, NEW.sense, NEW.args)
    WHERE no = OLD.example_no;
    DELETE FROM _learned;
END;

CREATE TRIGGER examples_delete INSTEAD OF DELETE ON examples BEGIN
    DELETE FROM _example WHERE no = OLD.example_no;
    DELETE FROM _learned;
END;

CREATE TABLE _entry (
    no         INTEGER PRIMARY KEY,
    source     TEXT, -- NULL if learned in this file
    pinned     INTEGER NOT NULL CHECK (pinned IN (0, 1)),
    verb       TEXT NOT NULL,
    sense      TEXT NOT NULL,
    prior      REAL CHECK (prior BETWEEN -100 AND 100),
    examples   INTEGER NOT NULL CHECK (examples BETWEEN 0 AND 2147483647),
    is_default INTEGER NOT NULL CHECK (is_default IN (0, 1)),
    CONSTRAINT "an entry needs a verb and a sense" CHECK (verb <> '' AND sense <> '')
);
CREATE INDEX _entry_sense ON _entry (sense, verb);
CREATE INDEX _entry_source ON _entry (source);

CREATE TRIGGER _entry_delete AFTER DELETE ON _entry BEGIN
    DELETE FROM _restriction WHERE entry_no = OLD.no;
    DELETE FROM _oddity WHERE entry_no = OLD.no;
END;

CREATE VIEW _learned AS
-- Has a row while the file holds learned entries. Deleting it clears them.
SELECT 1 AS present
WHERE EXISTS (SELECT 1 FROM _entry WHERE source IS NULL)
   OR EXISTS (SELECT 1 FROM _run WHERE step = 'restrictions' AND current);

CREATE TRIGGER _learned_delete INSTEAD OF DELETE ON _learned BEGIN
    DELETE FROM _entry WHERE source IS NULL;
    UPDATE _run SET current = 0 WHERE step = 'restrictions';
END;

CREATE VIEW entries AS
-- A verb sense of the lexicon, as it is in force: a pinned entry hides an
-- imported one, which hides a learned one.
SELECT verb,
       sense,      -- a sense key, or your own label
       prior,      -- its score before any argument is seen; NULL to go by examples and the wordnet
       examples,   -- how many it was learned from
       is_default, -- 1 if it is the answer when no entry of the verb matches
       pinned,     -- 1 if a person wrote or changed it, so that learning leaves it be
       source,     -- the imported lexicon, or manual; NULL if learned in this file
       no AS entry_no
FROM _entry e
WHERE NOT EXISTS (
    SELECT 1 FROM _entry o
    WHERE (o.sense, o.verb) = (e.sense, e.verb)
      AND (o.pinned, o.source IS NOT NULL, o.no) > (e.pinned, e.source IS NOT NULL, e.no)
);

CREATE TRIGGER entries_insert INSTEAD OF INSERT ON entries BEGIN
    INSERT INTO _entry
    VALUES (NEW.entry_no, iif(coalesce(NEW.pinned, 1), coalesce(NEW.source, 'manual'), NEW.source), coalesce(NEW.pinned, 1),
            NEW.verb, NEW.sense, NEW.prior, coalesce(NEW.examples, 0), coalesce(NEW.is_default, 0));
END;

CREATE TRIGGER entries_update INSTEAD OF UPDATE ON entries BEGIN
    -- Any change pins the entry, but for one that unpins it.
    UPDATE _entry
    SET (verb, sense, prior, examples, is_default) = (NEW.verb, NEW.sense, NEW.prior, NEW.examples, NEW.is_default),
        pinned = NEW.pinned OR NOT OLD.pinned, source = coalesce(source, 'manual')
    WHERE no = OLD.entry_no;
END;

CREATE TRIGGER entries_delete INSTEAD OF DELETE ON entries BEGIN
    DELETE FROM _entry WHERE no = OLD.entry_no;
END;

CREATE TABLE _restriction (
    no          INTEGER PRIMARY KEY,
    entry_no    INTEGER NOT NULL,
    line        INTEGER NOT NULL,
    alternative INTEGER NOT NULL,
    slot        TEXT NOT NULL CHECK (slot <> ''),
    quantifier  TEXT NOT NULL CONSTRAINT "a quantifier is C+, C- or S" CHECK (quantifier IN ('C+', 'C-', 'S')),
    concept     TEXT NOT NULL,
    excluded    INTEGER NOT NULL CHECK (excluded IN (0, 1)),
    fits        REAL CHECK (fits BETWEEN -100 AND 100),
    other       REAL CHECK (other BETWEEN -100 AND 100),
    absent      REAL CHECK (absent BETWEEN -100 AND 100)
);
CREATE INDEX _restriction_entry ON _restriction (entry_no, line, alternative);

CREATE VIEW _concept_name AS
-- The names that a restriction can use, besides * and words in double quotes.
SELECT name FROM _name WHERE pos = 'n' AND name NOT GLOB '*-n'
UNION ALL SELECT concept FROM _concept
UNION ALL SELECT parent FROM _concept
UNION ALL SELECT concept FROM _mapping;

CREATE VIEW restrictions AS
-- A concept that a restriction of an entry includes or excludes. The rows of one
-- restriction share line and alternative, slot, quantifier and the three
-- weights. A change pins the entry.
SELECT e.verb,
       e.sense,
       r.slot,
       r.quantifier,  -- C+ (required), C- (forbidden) or S (optional)
       r.concept,     -- of the ontology, or a noun's sense key, "one_word", or * for anything
       r.excluded,    -- 1 if it is taken out of the range
       r.fits,        -- added to the score for a filler in the range,
       r.other,       -- for one outside it,
       r.absent,      -- and for none; all NULL if the restriction is strict
       r.line,        -- of the entry, from 1
       r.alternative, -- from 1; one of a line's alternatives is enough
       e.pinned,
       e.entry_no, r.no AS restriction_no
FROM entries e
JOIN _restriction r ON r.entry_no = e.entry_no;

CREATE TRIGGER restrictions_insert_learned INSTEAD OF INSERT ON restrictions WHEN NEW.entry_no IS NOT NULL BEGIN
    INSERT INTO _restriction
    VALUES (NULL, NEW.entry_no, NEW.line, NEW.alternative, NEW.slot, NEW.quantifier, NEW.concept, NEW.excluded,
            NEW.fits, NEW.other, NEW.absent);
END;

CREATE TRIGGER restrictions_insert INSTEAD OF INSERT ON restrictions WHEN NEW.entry_no IS NULL BEGIN
    SELECT RAISE(ABORT, 'no such concept')
    WHERE NOT coalesce(NEW.concept = '*' OR NEW.concept GLOB '"?*"' OR EXISTS (SELECT 1 FROM _concept_name WHERE name = NEW.concept), 0);
    INSERT INTO entries (verb, sense)
    SELECT NEW.verb, NEW.sense WHERE NOT EXISTS (SELECT 1 FROM _entry WHERE (sense, verb) = (NEW.sense, NEW.verb));
    UPDATE entries SET pinned = 1 WHERE (sense, verb) = (NEW.sense, NEW.verb);
    -- With no line given, the concept joins the first restriction of its slot and quantifier.
    INSERT INTO _restriction
    SELECT NULL, e.entry_no,
           coalesce(NEW.line, r.line, (SELECT coalesce(max(line), 0) + 1 FROM _restriction WHERE entry_no = e.entry_no)),
           coalesce(NEW.alternative, r.alternative,
                    (SELECT coalesce(max(alternative), 0) + 1 FROM _restriction WHERE (entry_no, line) = (e.entry_no, NEW.line))),
           NEW.slot, NEW.quantifier, NEW.concept, coalesce(NEW.excluded, 0),
           iif(r.no IS NULL, NEW.fits, r.fits), iif(r.no IS NULL, NEW.other, r.other), iif(r.no IS NULL, NEW.absent, r.absent)
    FROM entries e
    LEFT JOIN _restriction r ON (r.entry_no, r.slot, r.quantifier) = (e.entry_no, NEW.slot, NEW.quantifier)
                            AND r.line = coalesce(NEW.line, r.line)
    WHERE (e.sense, e.verb) = (NEW.sense, NEW.verb)
    ORDER BY r.no LIMIT 1;
END;

CREATE TRIGGER restrictions_update INSTEAD OF UPDATE OF slot, quantifier, concept, excluded, fits, other, absent ON restrictions BEGIN
    SELECT RAISE(ABORT, 'no such concept')
    WHERE NOT coalesce(NEW.concept IN (OLD.concept, '*') OR NEW.concept GLOB '"?*"' OR EXISTS (SELECT 1 FROM _concept_name WHERE name = NEW.concept), 0);
    UPDATE entries SET pinned = 1 WHERE entry_no = OLD.entry_no;
    UPDATE _restriction SET (concept, excluded) = (NEW.concept, NEW.excluded) WHERE no = OLD.restriction_no;
    UPDATE _restriction SET (slot, quantifier, fits, other, absent) = (NEW.slot, NEW.quantifier, NEW.fits, NEW.other, NEW.absent)
    WHERE (entry_no, line, alternative) = (OLD.entry_no, OLD.line, OLD.alternative);
END;

CREATE TRIGGER restrictions_delete INSTEAD OF DELETE ON restrictions BEGIN
    UPDATE entries SET pinned = 1 WHERE entry_no = OLD.entry_no;
    DELETE FROM _restriction WHERE no = OLD.restriction_no;
END;

CREATE TABLE _oddity (
    entry_no   INTEGER NOT NULL,
    example_id TEXT NOT NULL,
    slot       TEXT NOT NULL,
    filler     TEXT NOT NULL,
    concept    TEXT NOT NULL,
    instead    TEXT
);
CREATE INDEX _oddity_entry ON _oddity (entry_no);

CREATE VIEW odd_examples AS
-- An example that alone put a concept into a learned entry. It may be
-- mislabelled or misparsed, or show a sense that has no label yet.
SELECT e.verb,
       e.sense,
       o.example_id,
       o.slot,
       o.filler,
       o.concept,
       o.instead, -- the narrower concept that the other examples share; NULL if none of them needs the concept
       e.entry_no
FROM entries e
JOIN _oddity o ON o.entry_no = e.entry_no
WHERE NOT e.pinned;
