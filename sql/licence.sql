-- The licence of each wordnet, with the notice that must go with every copy.
SELECT lexicon, version, license, notice
FROM lexicons
ORDER BY lexicon_no;
