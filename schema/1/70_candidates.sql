CREATE TABLE _candidate (
    role_no     INTEGER NOT NULL,
    verb_no     INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    noun_no     INTEGER NOT NULL,
    association INTEGER NOT NULL, -- in ten-thousandths
    share       INTEGER NOT NULL, -- in billionths
    word_only   INTEGER NOT NULL,
    PRIMARY KEY (role_no, verb_no, rank)
) WITHOUT ROWID;

CREATE VIEW candidates AS
-- A preferred concept on a verb sense's tree cut, if it can fill the role.
SELECT r.relation,
       v.id AS verb_id, v.key AS verb_key, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.lemma AS noun,
       c.rank,                             -- 1 is best, by share * log(association)
       c.association / 1e4 AS association, -- equation 1: p(concept | verb sense) / p(concept)
       c.share / 1e9 AS share,             -- p(concept | verb sense)
       c.word_only,                        -- 1 for a virtual leaf: the synset's own words, and nothing below
       c.role_no, c.verb_no, c.noun_no
FROM _candidate c
JOIN _role r ON r.no = c.role_no
LEFT JOIN _synset v ON v.no = c.verb_no
LEFT JOIN _synset n ON n.no = c.noun_no;

CREATE TRIGGER candidates_insert INSTEAD OF INSERT ON candidates BEGIN
    INSERT INTO _candidate
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.verb_no, (SELECT no FROM _name WHERE name = coalesce(NEW.verb_id, NEW.verb_key) AND pos = 'v'), RAISE(ABORT, 'no such verb_id or verb_key')),
            NEW.rank,
            coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key')),
            CAST(NEW.association * 1e4 + 0.5 AS INTEGER),
            CAST(NEW.share * 1e9 + 0.5 AS INTEGER),
            coalesce(NEW.word_only, 0));
END;

CREATE TRIGGER candidates_delete INSTEAD OF DELETE ON candidates BEGIN
    DELETE FROM _candidate WHERE (role_no, verb_no, rank) = (OLD.role_no, OLD.verb_no, OLD.rank);
END;
