-- Its synsets are named and found again as those of _decision are.
CREATE TABLE _note (
    no       INTEGER PRIMARY KEY,
    role_no  INTEGER NOT NULL,
    note     TEXT NOT NULL,
    noted_at TEXT NOT NULL,
    verb_key TEXT, verb_ili TEXT, verb_id TEXT NOT NULL, verb TEXT,
    noun_key TEXT, noun_ili TEXT, noun_id TEXT NOT NULL, noun TEXT,
    verb_no INTEGER,
    noun_no INTEGER
);
CREATE UNIQUE INDEX _note_claim ON _note (verb_no, role_no, noun_no);

CREATE VIEW undecided_notes AS
-- A lexicographer's note on a relation that has no verdict.
SELECT r.relation,
       coalesce(v.id, t.verb_id) AS verb_id, coalesce(v.key, t.verb_key) AS verb_key, coalesce(v.lemma, t.verb) AS verb,
       coalesce(n.id, t.noun_id) AS noun_id, coalesce(n.key, t.noun_key) AS noun_key, coalesce(n.lemma, t.noun) AS noun,
       t.note,
       t.noted_at,
       t.verb_no IS NULL OR t.noun_no IS NULL AS orphaned, -- 1 if the wordnet no longer has one of its synsets
       t.no AS note_no, t.role_no, t.verb_no, t.noun_no
FROM _note t
JOIN _role r ON r.no = t.role_no
LEFT JOIN _synset v ON v.no = t.verb_no
LEFT JOIN _synset n ON n.no = t.noun_no;

CREATE TRIGGER undecided_notes_delete INSTEAD OF DELETE ON undecided_notes BEGIN
    DELETE FROM _note WHERE no = OLD.note_no;
END;

-- A verdict takes over the relation's note, whichever program gives it.
CREATE TRIGGER _decision_takes_note AFTER INSERT ON _decision BEGIN
    UPDATE _decision SET note = t.note || coalesce(char(10) || nullif(NEW.note, ''), '')
    FROM _note t
    WHERE _decision.no = NEW.no AND (t.verb_no, t.role_no, t.noun_no) = (NEW.verb_no, NEW.role_no, NEW.noun_no)
      AND NOT instr(coalesce(NEW.note, ''), t.note);
    DELETE FROM _note WHERE (verb_no, role_no, noun_no) = (NEW.verb_no, NEW.role_no, NEW.noun_no);
END;
