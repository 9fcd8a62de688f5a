ALTER TABLE _sense_pair ADD COLUMN word_no INTEGER;
ALTER TABLE _sense_pair ADD COLUMN hundredths INTEGER;
ALTER TABLE _sense_pair ADD COLUMN verb_percent INTEGER;
ALTER TABLE _sense_pair ADD COLUMN noun_percent INTEGER;
ALTER TABLE _sense_pair ADD COLUMN role_percent INTEGER;

DROP VIEW sense_pair_counts;
CREATE VIEW sense_pair_counts AS
-- The count of a noun synset with a verb synset (equation 10). Under the method
-- context it is a weight of evidence, and does not add up to the corpus's counts.
SELECT r.relation,
       v.id AS verb_id, v.key AS verb_key, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.lemma AS noun,
       CAST(p.millionths / 1e6 AS REAL) AS count,
       1 AS stored, -- 0 for uniform senses (equation 9), which are computed as they are read
       p.role_no, p.verb_no, p.noun_no,
       -- The rest are NULL but under the method context.
       w.word,                                                   -- the corpus noun that gave most of the weight
       CAST(p.hundredths / 100.0 AS REAL) AS occurrences,        -- the part of its count that is in these senses and this role
       CAST(p.verb_percent / 100.0 AS REAL) AS verb_probability, -- of the verb's sense, on average
       CAST(p.noun_percent / 100.0 AS REAL) AS noun_probability,
       CAST(p.role_percent / 100.0 AS REAL) AS role_probability,
       p.word_no
FROM _sense_pair p
JOIN _role r ON r.no = p.role_no
LEFT JOIN _synset v ON v.no = p.verb_no
LEFT JOIN _synset n ON n.no = p.noun_no
LEFT JOIN _word w ON w.no = p.word_no
UNION ALL
-- A verb synset's sums pass through JSON so that this arm has no GROUP BY of
-- its own, which would make a join compute the whole view.
SELECT r.relation, v.id, v.key, v.lemma,
       (SELECT id FROM _synset WHERE no = sums.key + 0),
       (SELECT key FROM _synset WHERE no = sums.key + 0),
       (SELECT lemma FROM _synset WHERE no = sums.key + 0),
       CAST(sums.value AS REAL), 0, r.no, v.no, CAST(sums.key AS INTEGER),
       CAST(NULL AS TEXT), CAST(NULL AS REAL), CAST(NULL AS REAL), CAST(NULL AS REAL), CAST(NULL AS REAL), CAST(NULL AS INTEGER)
FROM _uniform u
JOIN _role r ON r.no = u.role_no
JOIN _synset v ON v.pos = 'v' AND v.lexicon_no = 0
JOIN json_each((
    SELECT json_group_object(CAST(noun_no AS TEXT), count)
    FROM (
        SELECT n.no AS noun_no,
               sum(1.0 * a.count * f.factor
                   / (SELECT count(*) FROM _sense e CROSS JOIN _synset y ON y.no = e.synset_no
                      WHERE e.word = vw.word AND y.pos = 'v' AND y.lexicon_no = 0)
                   / (SELECT max(count(*), 1) FROM _sense e CROSS JOIN _synset y ON y.no = e.synset_no
                      WHERE e.word = nw.word AND y.pos = 'n' AND y.lexicon_no = 0)) AS count
        FROM _sense ve
        CROSS JOIN _word vw ON vw.word = ve.word
        CROSS JOIN _role_slot rs ON rs.role_no = u.role_no
        CROSS JOIN _slot s ON s.slot = rs.slot
        CROSS JOIN _corpus c
        CROSS JOIN _factor f ON (f.corpus_no, f.slot_no, f.word_no) = (c.no, s.no, vw.no)
        CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no) = (c.no, s.no, vw.no)
        CROSS JOIN _word nw ON nw.no = a.noun_no
        LEFT JOIN _sense ne ON ne.word = nw.word
        LEFT JOIN _entity en ON en.word = nw.word
        CROSS JOIN _synset n ON n.no = coalesce(ne.synset_no, en.synset_no) AND n.pos = 'n' AND n.lexicon_no = 0
        WHERE ve.synset_no = v.no AND c.weight > 0
        GROUP BY n.no
    )
)) sums;

CREATE TRIGGER sense_pair_counts_insert INSTEAD OF INSERT ON sense_pair_counts BEGIN
    INSERT INTO _sense_pair
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.verb_no, (SELECT no FROM _name WHERE name = coalesce(NEW.verb_id, NEW.verb_key) AND pos = 'v'), RAISE(ABORT, 'no such verb_id or verb_key')),
            coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key')),
            CAST(NEW.count * 1e6 + 0.5 AS INTEGER),
            coalesce(NEW.word_no, (SELECT no FROM _word WHERE word = NEW.word)),
            CAST(NEW.occurrences * 100 + 0.5 AS INTEGER),
            CAST(NEW.verb_probability * 100 + 0.5 AS INTEGER),
            CAST(NEW.noun_probability * 100 + 0.5 AS INTEGER),
            CAST(NEW.role_probability * 100 + 0.5 AS INTEGER));
END;

CREATE TRIGGER sense_pair_counts_delete INSTEAD OF DELETE ON sense_pair_counts BEGIN
    SELECT RAISE(ABORT, 'uniform sense pairs follow from argument_counts: change those') WHERE NOT OLD.stored;
    DELETE FROM _sense_pair WHERE (role_no, verb_no, noun_no) = (OLD.role_no, OLD.verb_no, OLD.noun_no);
END;

CREATE TRIGGER sense_pair_counts_update INSTEAD OF UPDATE OF count ON sense_pair_counts BEGIN
    SELECT RAISE(ABORT, 'uniform sense pairs follow from argument_counts: change those') WHERE NOT OLD.stored;
    UPDATE _sense_pair SET millionths = CAST(NEW.count * 1e6 + 0.5 AS INTEGER)
    WHERE (role_no, verb_no, noun_no) = (OLD.role_no, OLD.verb_no, OLD.noun_no);
END;

CREATE VIEW uniform_roles AS
-- A role whose sense pairs follow from the word counts, and are not stored.
SELECT r.role, u.role_no FROM _uniform u JOIN _role r ON r.no = u.role_no;

CREATE TRIGGER uniform_roles_insert INSTEAD OF INSERT ON uniform_roles BEGIN
    INSERT INTO _uniform
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE role = NEW.role), RAISE(ABORT, 'no such role')))
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER uniform_roles_delete INSTEAD OF DELETE ON uniform_roles BEGIN
    DELETE FROM _uniform WHERE role_no = OLD.role_no;
END;
