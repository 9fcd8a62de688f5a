-- What a decision was before it was changed or withdrawn, by which an old
-- worksheet's rows are told from new verdicts. Like _decision it names synsets
-- as they were named then, so that another release's can be found.
CREATE TABLE _past_decision (
    no         INTEGER PRIMARY KEY,
    role_no    INTEGER NOT NULL,
    verdict    TEXT NOT NULL,
    note       TEXT,
    decided_at TEXT NOT NULL,
    verb_key TEXT, verb_ili TEXT, verb_id TEXT NOT NULL, verb TEXT,
    noun_key TEXT, noun_ili TEXT, noun_id TEXT NOT NULL, noun TEXT
);

CREATE TRIGGER _decision_changed AFTER UPDATE OF verdict, note, decided_at ON _decision
WHEN (OLD.verdict, OLD.note, OLD.decided_at) IS NOT (NEW.verdict, NEW.note, NEW.decided_at) BEGIN
    INSERT INTO _past_decision
    VALUES (NULL, OLD.role_no, OLD.verdict, OLD.note, OLD.decided_at,
            OLD.verb_key, OLD.verb_ili, OLD.verb_id, OLD.verb, OLD.noun_key, OLD.noun_ili, OLD.noun_id, OLD.noun);
END;

CREATE TRIGGER _decision_withdrawn AFTER DELETE ON _decision BEGIN
    INSERT INTO _past_decision
    VALUES (NULL, OLD.role_no, OLD.verdict, OLD.note, OLD.decided_at,
            OLD.verb_key, OLD.verb_ili, OLD.verb_id, OLD.verb, OLD.noun_key, OLD.noun_ili, OLD.noun_id, OLD.noun);
END;
