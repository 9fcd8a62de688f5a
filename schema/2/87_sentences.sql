CREATE TABLE _sentence (
    no        INTEGER PRIMARY KEY,
    corpus_no INTEGER NOT NULL,
    sent_id   TEXT NOT NULL,
    text      TEXT NOT NULL
);

CREATE TABLE _attestation (
    corpus_no   INTEGER NOT NULL,
    slot_no     INTEGER NOT NULL,
    verb_no     INTEGER NOT NULL, -- of a _word
    noun_no     INTEGER NOT NULL, -- of a _word
    sentence_no INTEGER NOT NULL,
    object_no   INTEGER NOT NULL, -- the verb's: a _word, -1 for none, or -2 for one that was not counted
    cost        INTEGER NOT NULL, -- 0 for the most readable
    marks       INTEGER NOT NULL, -- ten bits each, from the lowest: the start and end of the verb, the noun and the particle
    PRIMARY KEY (corpus_no, slot_no, verb_no, noun_no, sentence_no)
) WITHOUT ROWID;

CREATE VIEW _marked AS
-- An attestation with its text. The three spans do not overlap, so their starts
-- and their ends can be put in order apart. A missing particle is 0 to 0, and so first.
SELECT *,
       substr(text, 1, s1) || iif(e1 = 0, '', '[' || substr(text, s1 + 1, e1 - s1) || ']')
       || substr(text, e1 + 1, s2 - e1) || '[' || substr(text, s2 + 1, e2 - s2) || ']'
       || substr(text, e2 + 1, s3 - e2) || '[' || substr(text, s3 + 1, e3 - s3) || ']' || substr(text, e3 + 1) AS sentence
FROM (
    SELECT *,
           min(verb_start, noun_start, particle_start) AS s1, min(verb_end, noun_end, particle_end) AS e1,
           max(min(verb_start, noun_start), min(max(verb_start, noun_start), particle_start)) AS s2,
           max(min(verb_end, noun_end), min(max(verb_end, noun_end), particle_end)) AS e2,
           max(verb_start, noun_start, particle_start) AS s3, max(verb_end, noun_end, particle_end) AS e3
    FROM (
        SELECT a.*, t.sent_id, t.text,
               marks & 1023 AS verb_start, marks >> 10 & 1023 AS verb_end,
               marks >> 20 & 1023 AS noun_start, marks >> 30 & 1023 AS noun_end,
               marks >> 40 & 1023 AS particle_start, marks >> 50 AS particle_end
        FROM _attestation a JOIN _sentence t ON t.no = a.sentence_no
    )
);

CREATE VIEW attestations AS
-- A sentence of a corpus in which a noun fills a slot of a verb.
SELECT src.name AS source, v.word AS verb, s.slot, n.word AS noun,
       m.sentence, -- with the two words in [brackets]
       m.text, m.sent_id
FROM _corpus src
JOIN _slot s
JOIN _word v
JOIN _marked m ON (m.corpus_no, m.slot_no, m.verb_no) = (src.no, s.no, v.no)
JOIN _word n ON n.no = m.noun_no;

CREATE VIEW _claim_sentence AS
-- The best sentences for any role, verb synset and concept: give all three.
-- They pass through JSON so that the view has no window or LIMIT of its own,
-- which would make a join compute the whole of it.
SELECT r.no AS role_no, v.no AS verb_no, n.no AS noun_no,
       CAST(best.key + 1 AS INTEGER) AS rank, CAST(best.value ->> 5 AS REAL) AS score,
       (SELECT word FROM _word WHERE no = m.noun_no) AS word,
       (SELECT slot FROM _slot WHERE no = m.slot_no) AS slot,
       (SELECT name FROM _corpus WHERE no = m.corpus_no) AS source,
       m.sent_id, m.sentence, m.text, m.verb_start, m.verb_end, m.noun_start, m.noun_end, m.particle_start, m.particle_end
FROM _role r
JOIN _synset v
JOIN _synset n
JOIN json_each((
    WITH frames AS MATERIALIZED (
        -- Whether the sense can take an object, and stand with only a subject. NULL if the wordnet does not say.
        SELECT max(f.frames GLOB '*----s some*') AS transitive,
               max(f.frames || char(10) GLOB '*----s' || char(10) || '*') AS alone
        FROM _sense e CROSS JOIN _frames f ON f.no = e.frames_no
        WHERE e.synset_no = v.no AND f.frames GLOB '*----*'
    ), verbs AS MATERIALIZED (
        -- The synset's words, in each slot and corpus in which they have sentences.
        SELECT src.no AS corpus_no, s.no AS slot_no, s.slot, w.no AS word_no, w.word,
               r.role = 'patient' AND s.slot = 'subj' AS subject_patient,
               (e.tag_count + 1.0 / e.number) / (
                   SELECT sum(o.tag_count + 1.0 / o.number) FROM _sense o CROSS JOIN _synset y ON y.no = o.synset_no
                   WHERE o.word = e.word AND y.pos = 'v' AND y.lexicon_no = 0
               ) AS prior -- of this sense, for this word
        FROM frames f CROSS JOIN _corpus src
        CROSS JOIN _slot s ON s.slot IN (
            SELECT slot FROM _role_slot WHERE role_no = r.no
            UNION ALL SELECT 'subj' WHERE r.role = 'patient' AND coalesce(f.alone OR NOT f.transitive, 1))
        CROSS JOIN _sense e CROSS JOIN _word w ON w.word = e.word
        WHERE src.weight > 0 AND e.synset_no = v.no
          AND EXISTS (SELECT 1 FROM _attestation WHERE (corpus_no, slot_no, verb_no) = (src.no, s.no, w.no))
    ), pairs AS MATERIALIZED (
        -- The nouns that are likely to be in these senses. Where the method of learning
        -- gives no probabilities, they are those of the evidence.
        SELECT p.word_no, p.noun_no, p.millionths, p.hundredths / 100.0 AS occurrences,
               p.verb_percent / 100.0 AS verb_chance, p.noun_percent * p.role_percent / 1e4 AS noun_chance
        FROM _sense_pair p
        WHERE (p.role_no, p.verb_no) = (r.no, v.no) AND p.verb_percent >= 30 AND p.verb_percent * p.noun_percent * p.role_percent >= 0.2e6
        UNION ALL
        SELECT e.word_no, n.no, NULL, e.count, 0.9, 1
        FROM _evidence e
        WHERE (e.role_no, e.verb_no, e.noun_no) = (r.no, v.no, n.no)
          AND (SELECT word_no FROM _sense_pair WHERE (role_no, verb_no) = (r.no, v.no)) IS NULL
    ), attested AS MATERIALIZED (
        SELECT z.*, u.corpus_no, u.slot_no, u.slot, u.subject_patient, u.word_no AS verb_word_no, u.prior,
               z.noun_no IN (SELECT synset_no FROM _entity) AS is_entity,
               (SELECT lexfile FROM _synset y CROSS JOIN _lexfile l ON l.no = y.lexfile_no WHERE y.no = z.noun_no) IS 'noun.person' AS is_person,
               EXISTS (SELECT 1 FROM _evidence WHERE (role_no, verb_no, noun_no, word_no) = (r.no, v.no, n.no, z.word_no)) AS is_evidence,
               -- A pair's probability is a mean over the synset's words. This word's is at
               -- most the part of its count that the pair can hold.
               min(z.verb_chance, z.occurrences / z.noun_chance / (
                   SELECT sum(a.count * src.weight) FROM _corpus src
                   CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no, a.noun_no) = (src.no, u.slot_no, u.word_no, z.word_no)
               )) AS chance,
               -- The likeliest other sense that this word has with the noun.
               (SELECT coalesce(max(q.verb_percent), 0) / 100.0 FROM _sense o
                CROSS JOIN _sense_pair q ON (q.role_no, q.verb_no, q.noun_no) = (r.no, o.synset_no, z.noun_no)
                WHERE o.word = u.word AND o.synset_no <> v.no) AS rival
        FROM verbs u CROSS JOIN pairs z
        WHERE CASE WHEN EXISTS (
            SELECT 1 FROM _attestation WHERE (corpus_no, slot_no, verb_no, noun_no) = (u.corpus_no, u.slot_no, u.word_no, z.word_no)
        ) THEN EXISTS (
            WITH RECURSIVE above (no) AS (
                SELECT z.noun_no UNION SELECT hypernym_no FROM _hypernym JOIN above ON synset_no = above.no
            )
            SELECT 1 FROM above WHERE above.no = n.no
        ) AND EXISTS ( -- a person may have deleted the count
            SELECT 1 FROM _argument WHERE (corpus_no, slot_no, verb_no, noun_no) = (u.corpus_no, u.slot_no, u.word_no, z.word_no)
        ) END
    ), uses AS MATERIALIZED (
        SELECT a.*, z.noun_chance, z.is_evidence,
               -- That someone does it says next to nothing of a verb's sense.
               min(z.chance, iif(z.is_entity OR z.is_person, 2 * z.prior, 1)) * min(1, z.chance / max(z.rival, 0.01)) * CASE
                   -- The ice melts, but not the cook, who is rather an agent.
                   WHEN z.subject_patient THEN a.object_no = -1 AND coalesce(z.millionths > coalesce((
                       SELECT millionths FROM _sense_pair
                       WHERE (role_no, verb_no, noun_no) = ((SELECT no FROM _role WHERE role = 'agent'), v.no, z.noun_no)
                   ), 0), NOT f.transitive, 0)
                   WHEN a.object_no = -1 THEN iif(f.transitive AND NOT f.alone, 0.5, 1)
                   WHEN NOT f.transitive THEN 0
                   WHEN z.slot = 'obj' OR z.millionths IS NULL THEN 1
                   -- An object says more of the verb's sense than any other argument.
                   ELSE min(1, (
                       SELECT coalesce(max(q.verb_percent) / 60.0, 0.8 * z.prior) FROM _word w
                       CROSS JOIN _sense o ON o.word = w.word
                       CROSS JOIN _sense_pair q ON (q.role_no, q.verb_no, q.noun_no) = ((SELECT no FROM _role WHERE role = 'patient'), v.no, o.synset_no)
                       WHERE w.no = a.object_no))
               END AS sense_chance
        FROM attested z CROSS JOIN frames f
        CROSS JOIN _attestation a ON (a.corpus_no, a.slot_no, a.verb_no, a.noun_no) = (z.corpus_no, z.slot_no, z.verb_word_no, z.word_no)
        -- The evidence has been screened for slurs, and for kinds of people that one stray sentence would put on show.
        WHERE z.is_evidence OR z.noun_no = n.no OR NOT z.is_person
    ), scored AS (
        SELECT u.corpus_no, u.slot_no, u.verb_no, u.noun_no, u.sentence_no,
               max(sense_chance * noun_chance * iif(is_evidence, 1, 0.7) * 30 / (30 + cost)) AS score
        FROM uses u CROSS JOIN _sentence t ON t.no = u.sentence_no
        WHERE sense_chance >= 0.3
        GROUP BY t.text
    )
    SELECT json_group_array(json_array(corpus_no, slot_no, verb_no, noun_no, sentence_no, round(score, 3)))
    FROM (
        -- Each noun has its turn before any has a second.
        SELECT * FROM scored
        ORDER BY row_number() OVER (PARTITION BY noun_no ORDER BY score DESC, sentence_no), score DESC, sentence_no
        LIMIT 5
    )
)) best
JOIN _marked m ON (m.corpus_no, m.slot_no, m.verb_no, m.noun_no, m.sentence_no)
                = (best.value ->> 0, best.value ->> 1, best.value ->> 2, best.value ->> 3, best.value ->> 4);

CREATE VIEW relation_sentences AS
-- One of the five corpus sentences that best show a relation. Select by verb.
SELECT x.relation, x.verb_id, x.verb_key, x.verb, x.noun_id, x.noun_key, x.noun,
       b.rank,     -- 1 is best
       b.sentence, -- with the two words in [brackets]
       b.text, b.source, b.sent_id,
       b.word,     -- the corpus noun
       b.slot,
       b.score,    -- from 0 to 1: how likely it is to have these senses, and how well it reads
       x.role_no, x.verb_no, x.noun_no
FROM relations x
JOIN _claim_sentence b ON (b.role_no, b.verb_no, b.noun_no) = (x.role_no, x.verb_no, x.noun_no);
