-- Each latent semantic class of verbs and objects, with its top verbs and nouns.
WITH words AS (
    SELECT class, 'verb' AS kind, verb AS word, sum(probability) AS probability
    FROM lsc_verbs WHERE relation = 'involved_patient' AND probability > 1e-4
    GROUP BY class, verb -- a verb has a row for each subcategorisation frame
    UNION ALL
    SELECT class, 'noun', noun, probability
    FROM lsc_nouns WHERE relation = 'involved_patient' AND probability > 1e-4
), top AS (
    SELECT *, row_number() OVER (PARTITION BY class, kind ORDER BY probability DESC, word) AS place
    FROM words
    ORDER BY class, kind, place
), lists AS (
    SELECT class,
           group_concat(word, ' ') FILTER (WHERE kind = 'verb') AS verbs,
           group_concat(word, ' ') FILTER (WHERE kind = 'noun') AS nouns
    FROM top WHERE place <= 6
    GROUP BY class
)
SELECT class, c.probability, verbs, nouns
FROM lsc_classes c JOIN lists USING (class)
WHERE c.relation = 'involved_patient'
ORDER BY c.probability DESC;
