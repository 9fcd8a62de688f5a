CREATE VIEW frames AS
-- A subcategorisation frame of the corpus counts.
SELECT frame, no AS frame_no FROM _subcat;

CREATE VIEW slots AS
-- A slot that has counts.
SELECT slot FROM _slot s
WHERE EXISTS (SELECT 1 FROM _corpus c CROSS JOIN _argument a ON (a.corpus_no, a.slot_no) = (c.no, s.no));
