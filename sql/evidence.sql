-- The corpus nouns behind each relation of a verb.
-- ?1 VERB
SELECT s.number AS sense, e.relation, e.noun AS concept, e.word, e.count, e.weight
FROM word_senses s
JOIN evidence e ON e.verb_no = s.synset_no
WHERE s.word = ?1 AND s.pos = 'v'
ORDER BY s.number, e.role_no, e.noun_no, e.weight DESC;
