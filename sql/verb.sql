-- The relations of every sense of a verb.
-- ?1 VERB
SELECT s.number AS sense, r.verb_id, r.relation, r.noun, r.noun_id, r.confidence, r.status
FROM word_senses s
JOIN relations r ON r.verb_no = s.synset_no
WHERE s.word = ?1 AND s.pos = 'v'
ORDER BY s.number, r.role_no, r.rank;
