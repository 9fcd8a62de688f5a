-- The twenty best candidates on the tree cut for each sense's patient.
-- ?1 VERB, as the wordnet spells it, or a synset's id
SELECT s.number AS sense, c.rank, (SELECT lemma FROM readable_synsets WHERE synset_no = c.noun_no) AS noun,
       c.noun_id, c.share, c.association, c.word_only
FROM senses s
JOIN candidates c ON c.verb_no = s.synset_no
WHERE (s.word = ?1 OR s.synset_no = (SELECT synset_no FROM synsets WHERE id = ?1) AND s.position = 1) AND s.pos = 'v' AND c.relation = 'involved_patient' AND c.rank <= 20
ORDER BY s.number, c.rank;
