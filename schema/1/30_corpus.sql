CREATE TABLE _corpus (no INTEGER PRIMARY KEY, name  TEXT NOT NULL UNIQUE);
CREATE TABLE _slot   (no INTEGER PRIMARY KEY, slot  TEXT NOT NULL UNIQUE);
CREATE TABLE _word   (no INTEGER PRIMARY KEY, word  TEXT NOT NULL UNIQUE);
CREATE TABLE _subcat (no INTEGER PRIMARY KEY, frame TEXT NOT NULL UNIQUE);
INSERT INTO _subcat VALUES (0, '');

CREATE TABLE _argument (
    corpus_no INTEGER NOT NULL,
    slot_no   INTEGER NOT NULL,
    verb_no   INTEGER NOT NULL, -- of a _word
    noun_no   INTEGER NOT NULL, -- of a _word
    subcat_no INTEGER NOT NULL,
    count     NUMERIC NOT NULL,
    PRIMARY KEY (corpus_no, slot_no, verb_no, noun_no, subcat_no)
) WITHOUT ROWID;

CREATE VIEW words AS
-- A verb or noun of the corpus counts.
SELECT word, no AS word_no FROM _word;

CREATE VIEW argument_counts AS
-- How often one source has a noun in a verb's slot. Learning adds up the sources.
SELECT c.name AS source,
       v.word AS verb,
       s.slot,  -- subj, obj, iobj, obl:PREPOSITION or your own
       n.word AS noun,
       f.frame, -- the verb's subcategorisation frame, or ''
       a.count,
       a.verb_no AS verb_word_no,
       a.noun_no AS noun_word_no,
       a.subcat_no AS frame_no
FROM _argument a
JOIN _corpus c ON c.no = a.corpus_no
JOIN _slot s ON s.no = a.slot_no
LEFT JOIN _word v ON v.no = a.verb_no
LEFT JOIN _word n ON n.no = a.noun_no
LEFT JOIN _subcat f ON f.no = a.subcat_no;

CREATE TRIGGER argument_counts_insert INSTEAD OF INSERT ON argument_counts BEGIN
    SELECT RAISE(ABORT, 'argument_counts needs verb, slot, noun and a positive count')
    WHERE NEW.verb IS NULL OR NEW.slot IS NULL OR NEW.noun IS NULL OR NOT coalesce(NEW.count + 0 BETWEEN 1e-6 AND 1e15, 0);
    INSERT INTO _corpus (name) VALUES (coalesce(NEW.source, 'manual')) ON CONFLICT DO NOTHING;
    INSERT INTO _slot (slot) VALUES (NEW.slot) ON CONFLICT DO NOTHING;
    INSERT INTO _word (word) VALUES (NEW.verb), (NEW.noun) ON CONFLICT DO NOTHING;
    INSERT INTO _subcat (frame) VALUES (coalesce(NEW.frame, '')) ON CONFLICT DO NOTHING;
    INSERT INTO _argument
    VALUES ((SELECT no FROM _corpus WHERE name = coalesce(NEW.source, 'manual')),
            (SELECT no FROM _slot WHERE slot = NEW.slot),
            (SELECT no FROM _word WHERE word = NEW.verb),
            (SELECT no FROM _word WHERE word = NEW.noun),
            (SELECT no FROM _subcat WHERE frame = coalesce(NEW.frame, '')),
            NEW.count + 0)
    ON CONFLICT DO UPDATE SET count = count + excluded.count;
    UPDATE _run SET current = 0 WHERE current AND role IS NOT NULL;
END;

CREATE TRIGGER argument_counts_delete INSTEAD OF DELETE ON argument_counts BEGIN
    DELETE FROM _argument
    WHERE corpus_no = (SELECT no FROM _corpus WHERE name = OLD.source)
      AND slot_no = (SELECT no FROM _slot WHERE slot = OLD.slot)
      AND (verb_no, noun_no, subcat_no) = (OLD.verb_word_no, OLD.noun_word_no, OLD.frame_no);
    UPDATE _run SET current = 0 WHERE current AND role IS NOT NULL;
END;

CREATE TRIGGER argument_counts_update INSTEAD OF UPDATE ON argument_counts BEGIN
    DELETE FROM argument_counts
    WHERE (source, verb, slot, noun, frame) = (OLD.source, OLD.verb, OLD.slot, OLD.noun, OLD.frame);
    INSERT INTO argument_counts (source, verb, slot, noun, frame, count)
    VALUES (NEW.source, NEW.verb, NEW.slot, NEW.noun, NEW.frame, NEW.count);
END;
