-- The concepts that the most verb senses want, in each role.
SELECT relation, (SELECT lemma FROM readable_synsets WHERE synset_no = noun_no) AS noun, noun_id, verb_senses
FROM (
    SELECT relation, role_no, noun_no, noun_id, count(*) AS verb_senses,
           row_number() OVER (PARTITION BY role_no ORDER BY count(*) DESC, noun_no) AS place
    FROM relations
    GROUP BY role_no, noun_no
)
WHERE place <= 10
ORDER BY role_no, place;
