-- The corpus nouns behind each relation of a verb.
-- ?1 VERB, as the wordnet spells it, or a synset's id
SELECT s.number AS sense, e.relation, (SELECT lemma FROM readable_synsets WHERE synset_no = e.noun_no) AS concept,
       e.word, e.count, e.weight
FROM senses s
JOIN evidence e ON e.verb_no = s.synset_no
WHERE (s.word = ?1 OR s.synset_no = (SELECT synset_no FROM synsets WHERE id = ?1) AND s.position = 1) AND s.pos = 'v'
ORDER BY s.number, e.role_no, e.noun_no, e.weight DESC;
