CREATE TABLE _decision (
    no         INTEGER PRIMARY KEY,
    role_no    INTEGER NOT NULL,
    verdict    TEXT NOT NULL CONSTRAINT "a verdict is accepted or rejected" CHECK (verdict IN ('accepted', 'rejected')),
    note       TEXT,
    decided_at TEXT NOT NULL,
    -- The synsets as they were named then, by which another release's are found.
    verb_key TEXT, verb_ili TEXT, verb_id TEXT NOT NULL, verb TEXT,
    noun_key TEXT, noun_ili TEXT, noun_id TEXT NOT NULL, noun TEXT,
    -- The synsets now; NULL if gone.
    verb_no INTEGER,
    noun_no INTEGER
);
-- The view relations names this index. After an ANALYZE that met few decisions,
-- SQLite would otherwise read them all for each proposal, however many came since.
CREATE UNIQUE INDEX _decision_claim ON _decision (verb_no, role_no, noun_no);
CREATE INDEX _decision_noun ON _decision (noun_no);

CREATE VIEW decisions AS
-- A lexicographer's verdict on a relation.
SELECT r.relation,
       coalesce(v.id, d.verb_id) AS verb_id, coalesce(v.key, d.verb_key) AS verb_key, coalesce(v.lemma, d.verb) AS verb,
       coalesce(n.id, d.noun_id) AS noun_id, coalesce(n.key, d.noun_key) AS noun_key, coalesce(n.lemma, d.noun) AS noun,
       d.verdict, -- accepted or rejected
       d.note,
       d.decided_at,
       d.verb_no IS NULL OR d.noun_no IS NULL AS orphaned, -- 1 if the wordnet no longer has one of its synsets
       d.no AS decision_no, d.role_no, d.verb_no, d.noun_no
FROM _decision d
JOIN _role r ON r.no = d.role_no
LEFT JOIN _synset v ON v.no = d.verb_no
LEFT JOIN _synset n ON n.no = d.noun_no;

CREATE TRIGGER decisions_insert INSTEAD OF INSERT ON decisions BEGIN
    INSERT INTO _decision (role_no, verdict, note, decided_at,
                           verb_key, verb_ili, verb_id, verb, verb_no, noun_key, noun_ili, noun_id, noun, noun_no)
    SELECT coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
           NEW.verdict, NEW.note, coalesce(NEW.decided_at, strftime('%Y-%m-%dT%H:%M:%SZ')),
           v.key, v.ili, v.id, v.lemma, v.no, n.key, n.ili, n.id, n.lemma, n.no
    FROM _synset v, _synset n
    WHERE v.no = coalesce(NEW.verb_no, (SELECT no FROM _name WHERE name = coalesce(NEW.verb_id, NEW.verb_key) AND pos = 'v'), RAISE(ABORT, 'no such verb_id or verb_key'))
      AND n.no = coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key'))
    ON CONFLICT (verb_no, role_no, noun_no) DO UPDATE
    SET verdict = excluded.verdict, note = coalesce(excluded.note, note), decided_at = excluded.decided_at;
END;

CREATE TRIGGER decisions_update INSTEAD OF UPDATE OF verdict, note ON decisions BEGIN
    UPDATE _decision
    SET verdict = NEW.verdict, note = NEW.note,
        decided_at = iif(verdict = NEW.verdict, decided_at, strftime('%Y-%m-%dT%H:%M:%SZ'))
    WHERE no = OLD.decision_no;
END;

CREATE TRIGGER decisions_delete INSTEAD OF DELETE ON decisions BEGIN
    DELETE FROM _decision WHERE no = OLD.decision_no;
END;
