-- Transitive verb senses that have no patient, the most often tagged first.
SELECT s.lemma, s.synset_id, s.tag_count, (SELECT gloss FROM readable_synsets WHERE synset_no = y.synset_no) AS gloss
FROM synsets y
CROSS JOIN senses s ON s.synset_no = y.synset_no
WHERE y.pos = 'v' AND y.lexicon = (SELECT lexicon FROM lexicons WHERE main)
  AND s.frames LIKE '%----s some%'
  AND y.synset_no NOT IN (SELECT verb_no FROM involved_patient)
ORDER BY s.tag_count DESC, s.lemma, s.number
LIMIT 100;
