CREATE TABLE _proposal (
    verb_no     INTEGER NOT NULL,
    role_no     INTEGER NOT NULL,
    noun_no     INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    association REAL,
    share       REAL,
    confidence  REAL NOT NULL CHECK (confidence BETWEEN 0 AND 1),
    PRIMARY KEY (verb_no, role_no, noun_no)
) WITHOUT ROWID;
CREATE INDEX _proposal_noun ON _proposal (noun_no, role_no, confidence);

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
       p.role_no, p.verb_no, p.noun_no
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
       d.role_no, d.verb_no, d.noun_no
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
            NEW.rank, NEW.association, NEW.share, NEW.confidence);
END;

CREATE TRIGGER relations_delete INSTEAD OF DELETE ON relations BEGIN
    -- A decision stays, and so does the relation that it accepts.
    DELETE FROM _proposal WHERE (verb_no, role_no, noun_no) = (OLD.verb_no, OLD.role_no, OLD.noun_no);
    DELETE FROM _evidence WHERE (verb_no, role_no, noun_no) = (OLD.verb_no, OLD.role_no, OLD.noun_no);
END;

CREATE VIEW involved_patient AS SELECT * FROM relations WHERE relation = 'involved_patient';
CREATE VIEW involved_agent AS SELECT * FROM relations WHERE relation = 'involved_agent';
CREATE VIEW involved_instrument AS SELECT * FROM relations WHERE relation = 'involved_instrument';
CREATE VIEW involved_location AS SELECT * FROM relations WHERE relation = 'involved_location';

CREATE TABLE _evidence (
    role_no INTEGER NOT NULL,
    verb_no INTEGER NOT NULL,
    noun_no INTEGER NOT NULL,
    word_no INTEGER NOT NULL,
    count   NUMERIC NOT NULL,
    weight  REAL NOT NULL,
    PRIMARY KEY (role_no, verb_no, noun_no, word_no)
) WITHOUT ROWID;

CREATE VIEW evidence AS
-- One of the corpus nouns that weigh most for a proposed relation.
SELECT r.relation,
       v.id AS verb_id, v.key AS verb_key, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.lemma AS noun,
       w.word,
       e.count,  -- of the word in the role's slots of the verb synset's words, as in argument_counts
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

CREATE TABLE _base_rate (
    role_no     INTEGER NOT NULL,
    noun_no     INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (role_no, noun_no)
) WITHOUT ROWID;

CREATE VIEW base_rates AS
-- p(concept): the share of a role's sense pairs whose noun is at or below a
-- concept. A relation's association is its share divided by this.
SELECT r.relation, n.id AS noun_id, n.key AS noun_key, n.lemma AS noun, b.probability, b.role_no, b.noun_no
FROM _base_rate b
JOIN _role r ON r.no = b.role_no
LEFT JOIN _synset n ON n.no = b.noun_no;

CREATE TRIGGER base_rates_insert INSTEAD OF INSERT ON base_rates BEGIN
    INSERT INTO _base_rate
    VALUES (coalesce(NEW.role_no, (SELECT no FROM _role WHERE relation = NEW.relation), RAISE(ABORT, 'no such relation')),
            coalesce(NEW.noun_no, (SELECT no FROM _name WHERE name = coalesce(NEW.noun_id, NEW.noun_key) AND pos = 'n'), RAISE(ABORT, 'no such noun_id or noun_key')),
            NEW.probability);
END;
