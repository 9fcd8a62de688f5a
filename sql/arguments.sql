-- The commonest nouns in one slot of a verb, over all corpora.
-- ?1 VERB
-- ?2 SLOT, such as obj, subj or obl:with
SELECT noun, sum(count) AS count
FROM argument_counts
WHERE verb = ?1 AND slot = ?2
GROUP BY noun
ORDER BY count DESC, noun
LIMIT 50;
