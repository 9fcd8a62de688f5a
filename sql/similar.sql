-- The verb senses that share the most patients with a verb's first sense.
-- ?1 VERB
SELECT b.verb, b.verb_id, sum(min(a.share, b.share)) AS overlap, group_concat(a.noun, ', ') AS concepts
FROM word_senses s
CROSS JOIN involved_patient a ON a.verb_no = s.synset_no
CROSS JOIN involved_patient b ON b.noun_no = a.noun_no AND b.verb_no <> a.verb_no
WHERE s.word = ?1 AND s.pos = 'v' AND s.number = 1
GROUP BY b.verb_no
ORDER BY overlap DESC, b.verb_no
LIMIT 25;
