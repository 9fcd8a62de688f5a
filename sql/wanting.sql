-- The verb senses that want a noun's first sense, by inheritance too.
-- ?1 NOUN
WITH RECURSIVE above (synset_no) AS (
    SELECT synset_no FROM word_senses WHERE word = ?1 AND pos = 'n' AND number = 1
    UNION
    SELECT h.hypernym_no FROM hypernyms h JOIN above USING (synset_no)
)
SELECT r.relation, r.verb, r.verb_id, r.noun AS through, r.association, r.confidence
FROM above
CROSS JOIN relations r ON r.noun_no = above.synset_no
ORDER BY r.confidence * r.share * r.association DESC, r.verb_no
LIMIT 50;
