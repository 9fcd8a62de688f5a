CREATE TABLE _class (
    role_no     INTEGER NOT NULL,
    class       INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (role_no, class)
) WITHOUT ROWID;

CREATE TABLE _class_verb (
    role_no     INTEGER NOT NULL,
    word_no     INTEGER NOT NULL,
    subcat_no   INTEGER NOT NULL,
    class       INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (role_no, word_no, subcat_no, class)
) WITHOUT ROWID;

CREATE TABLE _class_noun (
    role_no     INTEGER NOT NULL,
    word_no     INTEGER NOT NULL,
    class       INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (role_no, word_no, class)
) WITHOUT ROWID;

CREATE VIEW lsc_classes AS
-- p(c): the weight of a latent semantic class. Each role has its own classes.
SELECT r.relation, c.class, c.probability, c.role_no
FROM _class c
JOIN _role r ON r.no = c.role_no;

CREATE VIEW lsc_verbs AS
-- p(v|c). A negligible probability has no row.
SELECT r.relation, c.class, w.word AS verb, f.frame, c.probability,
       c.role_no, c.word_no, c.subcat_no AS frame_no
FROM _class_verb c
JOIN _role r ON r.no = c.role_no
LEFT JOIN _word w ON w.no = c.word_no
LEFT JOIN _subcat f ON f.no = c.subcat_no;

CREATE VIEW lsc_nouns AS
-- p(n|c). A negligible probability has no row.
SELECT r.relation, c.class, w.word AS noun, c.probability, c.role_no, c.word_no
FROM _class_noun c
JOIN _role r ON r.no = c.role_no
LEFT JOIN _word w ON w.no = c.word_no;

CREATE TRIGGER lsc_classes_insert INSTEAD OF INSERT ON lsc_classes BEGIN
    INSERT INTO _class
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            NEW.class, NEW.probability);
END;

CREATE TRIGGER lsc_verbs_insert INSTEAD OF INSERT ON lsc_verbs BEGIN
    INSERT INTO _class_verb
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.word_no, (SELECT no FROM _word WHERE word = NEW.verb), RAISE(ABORT, 'no such verb in argument_counts')),
            coalesce(NEW.frame_no, (SELECT no FROM _subcat WHERE frame = coalesce(NEW.frame, '')), RAISE(ABORT, 'no such frame')),
            NEW.class, NEW.probability);
END;

CREATE TRIGGER lsc_nouns_insert INSTEAD OF INSERT ON lsc_nouns BEGIN
    INSERT INTO _class_noun
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.word_no, (SELECT no FROM _word WHERE word = NEW.noun), RAISE(ABORT, 'no such noun in argument_counts')),
            NEW.class, NEW.probability);
END;

CREATE TRIGGER lsc_classes_delete INSTEAD OF DELETE ON lsc_classes BEGIN
    DELETE FROM _class WHERE (role_no, class) = (OLD.role_no, OLD.class);
END;

CREATE TRIGGER lsc_verbs_delete INSTEAD OF DELETE ON lsc_verbs BEGIN
    DELETE FROM _class_verb WHERE (role_no, word_no, subcat_no, class) = (OLD.role_no, OLD.word_no, OLD.frame_no, OLD.class);
END;

CREATE TRIGGER lsc_nouns_delete INSTEAD OF DELETE ON lsc_nouns BEGIN
    DELETE FROM _class_noun WHERE (role_no, word_no, class) = (OLD.role_no, OLD.word_no, OLD.class);
END;
