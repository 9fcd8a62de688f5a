-- The verb senses that share the most patients with a verb's first sense.
-- ?1 VERB, as the wordnet spells it, or a synset's id
WITH own AS MATERIALIZED ( -- apart from the grouping, so that the joins use indexes
    SELECT r.verb_no, r.noun_no, r.share
    FROM senses s
    JOIN involved_patient r ON r.verb_no = s.synset_no
    WHERE (s.word = ?1 AND s.number = 1 OR s.synset_no = (SELECT synset_no FROM synsets WHERE id = ?1) AND s.position = 1)
), shared AS MATERIALIZED (
    SELECT r.verb_no, r.verb_id, (SELECT lemma FROM readable_synsets WHERE synset_no = r.noun_no) AS noun,
           min(own.share, r.share) AS share
    FROM own
    JOIN involved_patient r ON r.noun_no = own.noun_no AND r.verb_no <> own.verb_no
)
SELECT (SELECT lemma FROM readable_synsets WHERE synset_no = verb_no) AS verb, verb_id,
       sum(share) AS overlap, group_concat(noun, ', ') AS concepts
FROM shared
GROUP BY verb_no
ORDER BY overlap DESC, verb_no
LIMIT 25;
