-- The relations of every sense of a verb.
-- ?1 VERB, as the wordnet spells it, or a synset's id
WITH found AS MATERIALIZED ( -- apart from the sorting, so that the join uses an index
    SELECT s.number AS sense, r.*
    FROM senses s
    JOIN relations r ON r.verb_no = s.synset_no
    WHERE (s.word = ?1 OR s.synset_no = (SELECT synset_no FROM synsets WHERE id = ?1) AND s.position = 1)
)
SELECT sense, verb_id, relation, (SELECT lemma FROM readable_synsets WHERE synset_no = noun_no) AS noun,
       noun_id, confidence, status
FROM found
ORDER BY sense, role_no, rank;
