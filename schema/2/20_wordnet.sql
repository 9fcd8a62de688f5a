CREATE TRIGGER tree_nodes_insert INSTEAD OF INSERT ON tree_nodes BEGIN
    INSERT INTO _node VALUES (NEW.node, NEW.parent, NEW.synset_no, NEW.last, coalesce(NEW.virtual, 0));
END;

CREATE VIEW readable_synsets AS
-- A synset as it is shown. Where it has no word or no gloss, it has that of the
-- first other wordnet with its ILI, marked by that one's language.
SELECT s.no AS synset_no,
       coalesce(s.lemma, (
           SELECT l.language || ':' || o.lemma FROM _synset o JOIN _lexicon l ON l.no = o.lexicon_no
           WHERE o.ili = s.ili AND +o.lemma IS NOT NULL ORDER BY o.no)) AS lemma,
       coalesce(s.definition, (
           SELECT '[' || l.language || '] ' || o.definition FROM _synset o JOIN _lexicon l ON l.no = o.lexicon_no
           WHERE o.ili = s.ili AND o.definition IS NOT NULL ORDER BY o.no)) AS gloss
FROM _synset s;
