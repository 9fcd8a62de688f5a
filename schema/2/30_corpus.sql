CREATE VIEW frames AS
-- A subcategorisation frame of the corpus counts.
SELECT frame, no AS frame_no FROM _subcat;

CREATE VIEW slots AS
-- A slot that has counts.
SELECT slot FROM _slot s
WHERE EXISTS (SELECT 1 FROM _corpus c CROSS JOIN _argument a ON (a.corpus_no, a.slot_no) = (c.no, s.no));

ALTER TABLE _corpus ADD COLUMN weight REAL NOT NULL DEFAULT 1
    CONSTRAINT "a weight is a number from 0 to 10000" CHECK (weight BETWEEN 0 AND 10000);

CREATE VIEW corpora AS
-- A source of argument counts.
SELECT name AS source,
       weight -- of its counts beside the other sources' for the same verb; 0 sets it aside
FROM _corpus;

CREATE TRIGGER corpora_update INSTEAD OF UPDATE OF weight ON corpora WHEN NEW.weight IS NOT OLD.weight BEGIN
    UPDATE _corpus SET weight = NEW.weight WHERE name = OLD.source;
    UPDATE _run SET current = 0 WHERE current AND role IS NOT NULL;
END;

CREATE VIEW _factor AS
-- What one source's counts of a verb in a slot are multiplied by. The weights
-- move the sources' shares of that verb's total, and never the total, so a verb
-- that only one source has keeps its counts. A source has half of its lead over
-- the lightest when it has ten different nouns there.
SELECT t.corpus_no, t.slot_no, t.word_no, iif((SELECT min(weight) = max(weight) FROM _corpus WHERE weight > 0), 1, (
    SELECT total(iif(own, lead, 0)) * total(count) / total(lead * count) FROM (
        SELECT o.no = t.corpus_no AS own, u.count,
               1 + (o.weight / (SELECT min(weight) FROM _corpus WHERE weight > 0) - 1) * u.pairs / (u.pairs + 10.0) AS lead
        FROM _corpus o CROSS JOIN _total u ON (u.corpus_no, u.slot_no, u.pos, u.word_no) = (o.no, t.slot_no, 'v', t.word_no)
        WHERE o.weight > 0
    ))) AS factor
FROM _total t WHERE t.pos = 'v';

CREATE VIEW weighted_counts AS
-- The rows of argument_counts as learning reads them.
SELECT c.name AS source,
       s.slot,
       f.word_no AS verb_word_no,
       a.noun_no AS noun_word_no,
       a.subcat_no AS frame_no,
       CAST(a.count * once.value AS REAL) AS count
FROM _corpus c
CROSS JOIN _slot s
CROSS JOIN _factor f ON (f.corpus_no, f.slot_no) = (c.no, s.no)
CROSS JOIN json_each(json_array(f.factor)) once -- for the verb, and not for each of its nouns
CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no) = (c.no, s.no, f.word_no)
WHERE c.weight > 0;

-- What a person made of a count, which holds when its source is imported again.
CREATE TABLE _edit (
    source TEXT NOT NULL,
    slot   TEXT NOT NULL,
    verb   TEXT NOT NULL,
    noun   TEXT NOT NULL,
    frame  TEXT NOT NULL,
    count  NUMERIC NOT NULL, -- 0 if it was deleted
    PRIMARY KEY (source, slot, verb, noun, frame)
) WITHOUT ROWID;

-- Format 1 shows which counts are a person's only where they have a source of their own.
INSERT INTO _edit
SELECT source, slot, verb, noun, frame, count FROM argument_counts
WHERE source IN (SELECT name FROM _corpus EXCEPT SELECT name FROM _source WHERE kind = 'corpus');

DROP TRIGGER argument_counts_insert;
CREATE TRIGGER argument_counts_insert INSTEAD OF INSERT ON argument_counts BEGIN
    SELECT RAISE(ABORT, 'argument_counts needs verb, slot, noun and a positive count')
    WHERE NEW.verb IS NULL OR NEW.slot IS NULL OR NEW.noun IS NULL OR NOT coalesce(NEW.count + 0 BETWEEN 1e-6 AND 1e15, 0);
    INSERT INTO _corpus (name) VALUES (coalesce(NEW.source, 'manual')) ON CONFLICT DO NOTHING;
    INSERT INTO _slot (slot) VALUES (NEW.slot) ON CONFLICT DO NOTHING;
    INSERT INTO _word (word) VALUES (NEW.verb), (NEW.noun) ON CONFLICT DO NOTHING;
    INSERT INTO _subcat (frame) VALUES (coalesce(NEW.frame, '')) ON CONFLICT DO NOTHING;
    INSERT INTO _total_change
    SELECT c.no, s.no, v.no, n.no, a.count IS NULL, NEW.count + 0
    FROM _corpus c, _slot s, _word v, _word n, _subcat f
    LEFT JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no, a.noun_no, a.subcat_no) = (c.no, s.no, v.no, n.no, f.no)
    WHERE (c.name, s.slot, v.word, n.word, f.frame) = (coalesce(NEW.source, 'manual'), NEW.slot, NEW.verb, NEW.noun, coalesce(NEW.frame, ''));
    INSERT INTO _argument
    VALUES ((SELECT no FROM _corpus WHERE name = coalesce(NEW.source, 'manual')),
            (SELECT no FROM _slot WHERE slot = NEW.slot),
            (SELECT no FROM _word WHERE word = NEW.verb),
            (SELECT no FROM _word WHERE word = NEW.noun),
            (SELECT no FROM _subcat WHERE frame = coalesce(NEW.frame, '')),
            NEW.count + 0)
    ON CONFLICT DO UPDATE SET count = count + excluded.count;
    INSERT INTO _edit
    SELECT c.name, s.slot, v.word, n.word, f.frame, a.count
    FROM _corpus c, _slot s, _word v, _word n, _subcat f
    CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no, a.noun_no, a.subcat_no) = (c.no, s.no, v.no, n.no, f.no)
    WHERE (c.name, s.slot, v.word, n.word, f.frame) = (coalesce(NEW.source, 'manual'), NEW.slot, NEW.verb, NEW.noun, coalesce(NEW.frame, ''))
    ON CONFLICT DO UPDATE SET count = excluded.count;
    UPDATE _run SET current = 0 WHERE current AND role IS NOT NULL;
END;

CREATE TRIGGER argument_counts_deleted INSTEAD OF DELETE ON argument_counts BEGIN
    INSERT INTO _edit VALUES (OLD.source, OLD.slot, OLD.verb, OLD.noun, OLD.frame, 0) ON CONFLICT DO UPDATE SET count = 0;
END;
