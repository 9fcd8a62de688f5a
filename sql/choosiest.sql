-- The verb senses that choose their patient most narrowly.
SELECT (SELECT lemma FROM readable_synsets WHERE synset_no = verb_no) AS verb, verb_id,
       (SELECT lemma FROM readable_synsets WHERE synset_no = noun_no) AS noun, noun_id,
       share, association, confidence
FROM involved_patient
WHERE rank = 1
ORDER BY confidence * share DESC, association DESC, verb_no
LIMIT 50;
