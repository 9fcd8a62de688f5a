-- The decisions that are kept although the wordnet lacks one of their synsets.
SELECT relation, verb, verb_key, verb_no IS NULL AS verb_gone, noun, noun_key, noun_no IS NULL AS noun_gone, verdict, note
FROM decisions
WHERE orphaned
ORDER BY decision_no;
