-- Counts, by hand and edited.
INSERT INTO argument_counts (verb, slot, noun, count) VALUES ('drink', 'iobj', 'child', 7), ('drink', 'obl:for', 'tea', 9);
UPDATE argument_counts SET count = 41 WHERE (source, verb, slot, noun) = ('tiny.tsv', 'drink', 'obj', 'water');
DELETE FROM argument_counts WHERE (source, verb, slot, noun) = ('tiny.tsv', 'drink', 'obj', 'wine');

-- Roles, one with a name that became standard.
INSERT INTO role_slots VALUES ('recipient', 'iobj'), ('result', 'obl:for');
INSERT INTO role_concepts (role, key, allowed) VALUES ('recipient', 'person%1:03:00::', 1);
UPDATE roles SET min_confidence = 0.1 WHERE role IN ('recipient', 'result', 'agent');

-- Objects, some on views and tables that format 2 makes anew.
CREATE TABLE log (what TEXT);
CREATE INDEX log_what ON log (what);
CREATE INDEX by_verdict ON _decision (verdict);
CREATE VIEW sure AS SELECT verb, noun FROM relations WHERE confidence > 0.5;
CREATE TRIGGER log_decision AFTER INSERT ON _decision BEGIN INSERT INTO log VALUES (NEW.verdict); END;
CREATE TRIGGER log_role AFTER UPDATE ON _role BEGIN INSERT INTO log VALUES (NEW.role); END;
CREATE TRIGGER log_update INSTEAD OF UPDATE ON relations BEGIN INSERT INTO log VALUES ('update'); END;
CREATE TABLE added AS SELECT 'a name that a migration uses in passing' AS what;

-- Objects with names that format 2 takes.
CREATE TABLE Frames (frame TEXT PRIMARY KEY);
INSERT INTO Frames VALUES ('Ingestion');
CREATE TABLE my_frames AS SELECT 'taken too' AS frame;
CREATE TABLE _note AS SELECT 'mine' AS note;
CREATE INDEX _total ON _note (note);
CREATE VIEW [slots] AS SELECT frame AS slot FROM frames;
CREATE TRIGGER slots_insert instead of INSERT ON slots BEGIN INSERT INTO frames VALUES (NEW.slot); END;
CREATE VIEW loud_slots AS SELECT upper(slots.slot) AS slot FROM slots;
CREATE VIEW involved_direction AS SELECT 'north' AS direction;
CREATE TRIGGER corpora_update AFTER DELETE ON frames BEGIN INSERT INTO log VALUES (OLD.frame); END;

-- Built-in views redefined: one that format 2 leaves as it is, and one that it changes.
DROP VIEW involved_agent;
CREATE VIEW involved_agent AS SELECT * FROM relations WHERE relation = 'involved_agent' AND rank = 1;
DROP VIEW links;
CREATE VIEW links AS SELECT source_no, target_no FROM _link;
