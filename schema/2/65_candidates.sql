-- In order of noun, so that a noun is found by one step for each verb sense.
CREATE TEMP TABLE ranked AS SELECT * FROM _candidate;
DROP TABLE _candidate;
CREATE TABLE _candidate (
    role_no     INTEGER NOT NULL,
    verb_no     INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    noun_no     INTEGER NOT NULL,
    association INTEGER NOT NULL, -- in ten-thousandths
    share       INTEGER NOT NULL, -- in billionths
    word_only   INTEGER NOT NULL,
    PRIMARY KEY (role_no, verb_no, noun_no, rank)
) WITHOUT ROWID;
INSERT INTO _candidate SELECT * FROM ranked ORDER BY role_no, verb_no, noun_no;
DROP TABLE ranked;

DROP TRIGGER candidates_delete;
CREATE TRIGGER candidates_delete INSTEAD OF DELETE ON candidates BEGIN
    DELETE FROM _candidate WHERE (role_no, verb_no, noun_no, rank) = (OLD.role_no, OLD.verb_no, OLD.noun_no, OLD.rank);
END;
