-- A confidence is now the chance of being good, which calls for other thresholds.
UPDATE _role SET min_confidence = iif(role IN ('instrument', 'location'), 0.55, 0.45)
WHERE min_confidence = CASE role WHEN 'instrument' THEN 0.6 WHEN 'location' THEN 0.5 ELSE 0.2 END;

DROP TRIGGER role_slots_insert;
CREATE TRIGGER role_slots_insert INSTEAD OF INSERT ON role_slots BEGIN
    INSERT INTO _role (role, relation, min_confidence)
    SELECT name, 'involved_' || name, 0.45 FROM (SELECT replace(NEW.role, 'involved_', '') AS name)
    WHERE name NOT IN (SELECT role FROM _role);
    INSERT INTO _role_slot
    VALUES ((SELECT no FROM _role WHERE NEW.role IN (role, relation)), NEW.slot)
    ON CONFLICT DO NOTHING;
END;

ALTER TABLE _role_concept ADD COLUMN built_in INTEGER NOT NULL DEFAULT 0;
UPDATE _role_concept SET built_in = 1
WHERE ((SELECT role FROM _role WHERE no = role_no), ili, allowed) IN (VALUES
    ('patient', 'i108054', 0), ('patient', 'i108173', 0), ('patient', 'i109108', 0), ('patient', 'i67559', 0),
    ('agent', 'i35562', 1), ('agent', 'i35563', 1), ('agent', 'i79059', 1), ('agent', 'i79103', 1),
    ('agent', 'i86564', 1), ('instrument', 'i55130', 1), ('instrument', 'i64417', 1), ('instrument', 'i64724', 1),
    ('instrument', 'i51989', 1), ('instrument', 'i53204', 1), ('instrument', 'i53547', 1), ('instrument', 'i54109', 0),
    ('instrument', 'i35562', 0), ('instrument', 'i78658', 0), ('location', 'i35580', 1), ('location', 'i59707', 1),
    ('location', 'i53558', 1), ('location', 'i61035', 1), ('location', 'i59827', 1), ('location', 'i54111', 1),
    ('location', 'i52294', 1), ('location', 'i60795', 1), ('location', 'i80634', 1), ('location', 'i81457', 1),
    ('location', 'i85104', 1), ('location', 'i85439', 1), ('location', 'i85674', 1), ('location', 'i116632', 0),
    ('location', 'i82556', 0));

DROP VIEW role_concepts;
CREATE VIEW role_concepts AS
-- What kind of thing can fill a role. A noun sense can if the nearest of these
-- concepts above it is allowed. With none above it, it can unless the role
-- allows some concept.
SELECT r.role,
       c.key, -- the concept is found by ili, or else by key
       c.ili,
       c.allowed,
       c.built_in -- 1 for a row that stands in for the trained model, under --senses lsc and uniform only
FROM _role_concept c
JOIN _role r ON r.no = c.role_no;

CREATE TRIGGER role_concepts_insert INSTEAD OF INSERT ON role_concepts BEGIN
    SELECT RAISE(ABORT, 'no noun of the wordnet has this key or ili: take them from the view synsets')
    WHERE NOT coalesce(NEW.built_in, 0)
      AND NOT EXISTS (SELECT 1 FROM _synset WHERE ili = NEW.ili AND +lexicon_no = 0 AND pos = 'n')
      AND NOT EXISTS (SELECT 1 FROM _name n JOIN _sense e ON (e.synset_no, e.key) = (n.no, n.name) WHERE n.name = NEW.key AND n.pos = 'n');
    INSERT INTO _role_concept
    VALUES (coalesce((SELECT no FROM _role WHERE NEW.role IN (role, relation)),
                     RAISE(ABORT, 'no such role: add it to role_slots first')),
            NEW.key, NEW.ili, coalesce(NEW.allowed, 1), coalesce(NEW.built_in, 0));
END;

CREATE TRIGGER role_concepts_delete INSTEAD OF DELETE ON role_concepts BEGIN
    DELETE FROM _role_concept
    WHERE role_no = (SELECT no FROM _role WHERE role = OLD.role) AND key IS OLD.key AND ili IS OLD.ili
      AND built_in = OLD.built_in;
END;
