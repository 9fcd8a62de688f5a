-- The verb senses that choose their patient most narrowly.
SELECT verb, verb_id, noun, noun_id, share, association, confidence
FROM involved_patient
WHERE rank = 1
ORDER BY confidence * share DESC, association DESC, verb_no
LIMIT 50;
