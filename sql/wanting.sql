-- The verb senses that want a noun's first sense, by inheritance too.
-- ?1 NOUN
WITH RECURSIVE above (synset_no) AS (
    SELECT synset_no FROM word_senses WHERE word = ?1 AND pos = 'n' AND number = 1
    UNION
    SELECT h.hypernym_no FROM hypernyms h JOIN above USING (synset_no)
), found AS MATERIALIZED ( -- apart from the sorting, so that the join uses an index
    SELECT r.* FROM above JOIN relations r ON r.noun_no = above.synset_no
)
SELECT relation, verb, verb_id, noun AS through, association, confidence
FROM found
ORDER BY confidence * share * association DESC, verb_no
LIMIT 50;
