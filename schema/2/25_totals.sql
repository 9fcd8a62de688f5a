-- The marginals of _argument. A trigger on that table would slow every import,
-- so whatever writes to it keeps these.
CREATE TABLE _total (
    corpus_no INTEGER NOT NULL,
    slot_no   INTEGER NOT NULL,
    pos       TEXT NOT NULL,
    word_no   INTEGER NOT NULL,
    pairs     INTEGER NOT NULL,
    count     NUMERIC NOT NULL,
    PRIMARY KEY (corpus_no, slot_no, pos, word_no)
) WITHOUT ROWID;

INSERT INTO _total
SELECT corpus_no, slot_no, 'n', noun_no, count(*), total(count) FROM _argument GROUP BY corpus_no, slot_no, noun_no
UNION ALL
SELECT corpus_no, slot_no, 'v', verb_no, count(*), total(count) FROM _argument GROUP BY corpus_no, slot_no, verb_no;

CREATE VIEW slot_totals AS
-- The sum of one source's argument_counts for a verb in a slot, or for a noun.
SELECT c.name AS source,
       s.slot,
       t.pos,   -- v or n
       w.word,
       t.pairs, -- the rows that were added up
       t.count,
       t.word_no
FROM _total t
JOIN _corpus c ON c.no = t.corpus_no
JOIN _slot s ON s.no = t.slot_no
LEFT JOIN _word w ON w.no = t.word_no;

CREATE VIEW _total_change AS
-- Inserting a change to a row of _argument adds it to that row's two totals.
SELECT corpus_no, slot_no, verb_no, noun_no, 0 AS pairs, count FROM _argument WHERE 0;

CREATE TRIGGER _total_change_insert INSTEAD OF INSERT ON _total_change BEGIN
    INSERT INTO _total
    VALUES (NEW.corpus_no, NEW.slot_no, 'v', NEW.verb_no, NEW.pairs, NEW.count),
           (NEW.corpus_no, NEW.slot_no, 'n', NEW.noun_no, NEW.pairs, NEW.count)
    ON CONFLICT DO UPDATE SET pairs = pairs + excluded.pairs, count = count + excluded.count;
    DELETE FROM _total WHERE (corpus_no, slot_no, pos, word_no, pairs) = (NEW.corpus_no, NEW.slot_no, 'v', NEW.verb_no, 0);
    DELETE FROM _total WHERE (corpus_no, slot_no, pos, word_no, pairs) = (NEW.corpus_no, NEW.slot_no, 'n', NEW.noun_no, 0);
END;

-- An update can merge two rows, so what goes is read from the table and not from OLD.
DROP TRIGGER argument_counts_delete;
CREATE TRIGGER argument_counts_delete INSTEAD OF DELETE ON argument_counts BEGIN
    INSERT INTO _total_change
    SELECT corpus_no, slot_no, verb_no, noun_no, -1, -count FROM _argument
    WHERE corpus_no = (SELECT no FROM _corpus WHERE name = OLD.source)
      AND slot_no = (SELECT no FROM _slot WHERE slot = OLD.slot)
      AND (verb_no, noun_no, subcat_no) = (OLD.verb_word_no, OLD.noun_word_no, OLD.frame_no);
    DELETE FROM _argument
    WHERE corpus_no = (SELECT no FROM _corpus WHERE name = OLD.source)
      AND slot_no = (SELECT no FROM _slot WHERE slot = OLD.slot)
      AND (verb_no, noun_no, subcat_no) = (OLD.verb_word_no, OLD.noun_word_no, OLD.frame_no);
    UPDATE _run SET current = 0 WHERE current AND role IS NOT NULL;
END;
