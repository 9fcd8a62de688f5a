ALTER TABLE _proposal ADD COLUMN basis TEXT;

DROP VIEW relations;
CREATE VIEW relations AS
-- A published relation: those proposed, less the rejected ones and those below
-- an accepted concept, and all that were accepted. It claims everything below
-- its concept.
SELECT r.relation,
       v.id AS verb_id, v.key AS verb_key, v.ili AS verb_ili, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.ili AS noun_ili, n.lemma AS noun,
       p.rank,        -- 1 is best
       p.association, -- equation 1; NULL, like share, if it was accepted and never proposed
       p.share,       -- p(concept | verb sense)
       CAST(iif(d.no IS NULL, p.confidence, 1) AS REAL) AS confidence,
       CAST(coalesce(d.verdict, 'proposed') AS TEXT) AS status, -- proposed or accepted
       p.role_no, p.verb_no, p.noun_no,
       p.basis        -- what it rests on: some of corpus, gloss, derivation, frames and relatives, with spaces between
FROM _proposal p
JOIN _role r ON r.no = p.role_no
JOIN _synset v ON v.no = p.verb_no
JOIN _synset n ON n.no = p.noun_no
LEFT JOIN _decision d INDEXED BY _decision_claim ON (d.verb_no, d.role_no, d.noun_no) = (p.verb_no, p.role_no, p.noun_no)
WHERE CASE WHEN d.no IS NOT NULL THEN d.verdict = 'accepted' ELSE NOT EXISTS (
    SELECT 1 FROM _decision a INDEXED BY _decision_claim
    WHERE (a.verb_no, a.role_no) = (p.verb_no, p.role_no) AND a.verdict = 'accepted' AND EXISTS (
        WITH RECURSIVE above (no) AS (
            SELECT p.noun_no UNION SELECT hypernym_no FROM _hypernym JOIN above ON synset_no = above.no
        )
        SELECT 1 FROM above WHERE above.no = a.noun_no
    )
) END
UNION ALL
SELECT r.relation, v.id, v.key, v.ili, v.lemma, n.id, n.key, n.ili, n.lemma,
       CAST((SELECT coalesce(max(rank), 0) FROM _proposal WHERE (verb_no, role_no) = (d.verb_no, d.role_no))
            + (SELECT count(*) FROM _decision e INDEXED BY _decision_claim
               WHERE (e.verb_no, e.role_no) = (d.verb_no, d.role_no) AND e.noun_no <= d.noun_no AND e.verdict = 'accepted'
                 AND e.noun_no NOT IN (SELECT noun_no FROM _proposal WHERE (verb_no, role_no) = (d.verb_no, d.role_no)))
            AS INTEGER),
       CAST(NULL AS REAL), CAST(NULL AS REAL), CAST(1 AS REAL), d.verdict,
       d.role_no, d.verb_no, d.noun_no, CAST(NULL AS TEXT)
FROM _decision d
JOIN _role r ON r.no = d.role_no
JOIN _synset v ON v.no = d.verb_no
JOIN _synset n ON n.no = d.noun_no
WHERE d.verdict = 'accepted'
  AND NOT EXISTS (SELECT 1 FROM _proposal WHERE (verb_no, role_no, noun_no) = (d.verb_no, d.role_no, d.noun_no));

CREATE TRIGGER relations_insert INSTEAD OF INSERT ON relations BEGIN
    INSERT INTO _proposal
    VALUES (coalesce(NEW.verb_no, (SELECT no FROM _name WHERE name = coalesce(NEW.verb_id, NEW.verb_key) AND pos = 'v'), RAISE(ABORT, 'no such verb_id or verb_key')),
            coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key')),
            NEW.rank, NEW.association, NEW.share, NEW.confidence, NEW.basis);
END;

CREATE TRIGGER relations_delete INSTEAD OF DELETE ON relations BEGIN
    -- A decision stays, and so does the relation that it accepts.
    DELETE FROM _proposal WHERE (verb_no, role_no, noun_no) = (OLD.verb_no, OLD.role_no, OLD.noun_no);
    DELETE FROM _evidence WHERE (verb_no, role_no, noun_no) = (OLD.verb_no, OLD.role_no, OLD.noun_no);
END;

DROP VIEW evidence;
CREATE VIEW evidence AS
-- One of the corpus nouns that weigh most for a proposed relation.
SELECT r.relation,
       v.id AS verb_id, v.key AS verb_key, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.lemma AS noun,
       w.word,
       e.count,  -- the part of its occurrences with the verb synset's words that is in these senses and this role
       e.weight, -- what it adds to the two synsets in sense_pair_counts
       e.role_no, e.verb_no, e.noun_no, e.word_no
FROM _evidence e
JOIN _role r ON r.no = e.role_no
LEFT JOIN _synset v ON v.no = e.verb_no
LEFT JOIN _synset n ON n.no = e.noun_no
LEFT JOIN _word w ON w.no = e.word_no;

CREATE TRIGGER evidence_insert INSTEAD OF INSERT ON evidence BEGIN
    INSERT INTO _evidence
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.verb_no, (SELECT no FROM _name WHERE name = coalesce(NEW.verb_id, NEW.verb_key) AND pos = 'v'), RAISE(ABORT, 'no such verb_id or verb_key')),
            coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key')),
            coalesce(NEW.word_no, (SELECT no FROM _word WHERE word = NEW.word), RAISE(ABORT, 'no such word in argument_counts')),
            NEW.count, coalesce(NEW.weight, NEW.count));
END;

CREATE TRIGGER evidence_delete INSTEAD OF DELETE ON evidence BEGIN
    DELETE FROM _evidence WHERE (role_no, verb_no, noun_no, word_no) = (OLD.role_no, OLD.verb_no, OLD.noun_no, OLD.word_no);
END;

CREATE TABLE _adaptation (
    feature TEXT NOT NULL PRIMARY KEY,
    weight  REAL NOT NULL
) WITHOUT ROWID;

CREATE VIEW adaptation AS
-- What `learn model` made of the decisions. Each feature of a relation, times its
-- weight, is added to the log of the odds that the built-in model gives it.
SELECT feature, weight FROM _adaptation;

CREATE TRIGGER adaptation_insert INSTEAD OF INSERT ON adaptation BEGIN
    INSERT INTO _adaptation VALUES (NEW.feature, NEW.weight);
END;

CREATE TRIGGER adaptation_delete INSTEAD OF DELETE ON adaptation BEGIN
    DELETE FROM _adaptation WHERE feature = OLD.feature;
END;

CREATE VIEW proposals AS
-- A relation as it was learned, whatever has been decided about it.
SELECT role_no, verb_no, noun_no, rank, association, share, confidence, basis FROM _proposal;
