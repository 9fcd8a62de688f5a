-- What the query planner is told of the tables, in place of ANALYZE. A file then
-- answers by the same plans whichever steps have filled it, and however many
-- decisions it has gathered since.
--
-- After a table's size come the rows that share the index's first column, its
-- first two, and so on: those are WordNet's. The sizes are overstated, because
-- SQLite takes a user's unanalysed table for a million rows, and would read the
-- whole of ours to join it.
ANALYZE sqlite_schema;
WITH typical (tbl, idx, stat) AS (VALUES
    ('_lexicon',    NULL,              '2'),
    ('_synset',     '_synset_id',      '1000000000 1'),
    ('_synset',     '_synset_ili',     '1000000000 1'),
    ('_synset',     '_synset_key',     '1000000000 1'),
    ('_synset',     '_synset_lemma',   '1000000000 2'),
    ('_sense',      '_sense',          '1000000000 2 1'),
    ('_sense',      '_sense_key',      '1000000000 1'),
    ('_sense',      '_sense_word',     '1000000000 2'),
    ('_entity',     '_entity',         '3 1'),
    ('_link',       '_link',           '1000000000 4 2 1 1 1'),
    ('_hypernym',   '_hypernym',       '1000000000 1 1'),
    ('_hypernym',   '_hypernym_down',  '1000000000 5'),
    ('_node',       '_node_synset',    '1000000000 2'),
    ('_corpus',     NULL,              '2'),
    ('_slot',       NULL,              '6'),
    ('_argument',   '_argument',       '100000000000 50000000000 10000000000 100 1 1'),
    ('_attestation', '_attestation',   '100000000000 50000000000 10000000000 100 2 1'),
    ('_total',      '_total',          '1000000000 500000000 100000000 50000000 1'),
    ('_role',       NULL,              '4'),
    ('_role_slot',  '_role_slot',      '6 2 1'),
    ('_class_verb', '_class_verb',     '1000000000 250000000 8 8 1'),
    ('_class_noun', '_class_noun',     '1000000000 250000000 4 1'),
    ('_uniform',    NULL,              '1'),
    ('_sense_pair', '_sense_pair',     '100000000000 25000000000 100 1'),
    ('_candidate',  '_candidate',      '100000000000 25000000000 100 1 1'),
    ('_decision',   '_decision_noun',  '1000000000 5'),
    ('_role_link',  '_role_link',      '1000000000 2 1 1 1'),
    ('_role_link',  '_role_link_noun', '1000000000 2'),
    ('_proposal',   '_proposal',       '1000000000 8 3 1'),
    ('_proposal',   '_proposal_noun',  '1000000000 10'),
    ('_evidence',   '_evidence',       '1000000000 250000000 10 3 1'),
    ('_base_rate',  '_base_rate',      '1000000000 250000000 1')
)
INSERT INTO sqlite_stat1
SELECT * FROM typical t WHERE NOT EXISTS (SELECT 1 FROM sqlite_stat1 s WHERE s.tbl = t.tbl AND s.idx IS t.idx);
ANALYZE sqlite_schema;
