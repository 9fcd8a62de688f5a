-- The verb senses that want a noun's first sense, by inheritance too, the most particular first.
-- ?1 NOUN, as the wordnet spells it, or a synset's id
WITH RECURSIVE above (synset_no, steps) AS (
    SELECT synset_no, 0 FROM word_senses WHERE word = ?1 AND pos = 'n' AND number = 1
    UNION
    SELECT synset_no, 0 FROM synsets WHERE id = ?1
    UNION
    SELECT h.hypernym_no, steps + 1 FROM hypernyms h JOIN above USING (synset_no)
), nearest AS (
    SELECT synset_no, min(steps) AS steps FROM above GROUP BY synset_no
), found AS MATERIALIZED ( -- apart from the sorting, so that the join uses an index
    SELECT r.*, steps FROM nearest CROSS JOIN relations r ON r.noun_no = nearest.synset_no
)
SELECT relation, (SELECT lemma FROM readable_synsets WHERE synset_no = verb_no) AS verb, verb_id,
       (SELECT lemma FROM readable_synsets WHERE synset_no = noun_no) AS through, association, confidence
FROM found
ORDER BY confidence / (2 + steps) DESC, verb_no
LIMIT 50;
