CREATE TABLE _role (
    no             INTEGER PRIMARY KEY AUTOINCREMENT,
    role           TEXT NOT NULL UNIQUE,
    relation       TEXT NOT NULL UNIQUE,
    min_confidence REAL NOT NULL DEFAULT 0.2 CHECK (min_confidence BETWEEN 0 AND 1),
    CONSTRAINT "a role's name is made of a-z and _" CHECK (role GLOB '[a-z]*' AND role NOT GLOB '*[^a-z_]*')
);

CREATE TABLE _role_slot (
    role_no INTEGER NOT NULL,
    slot    TEXT NOT NULL,
    PRIMARY KEY (role_no, slot)
) WITHOUT ROWID;

CREATE VIEW roles AS
-- A thematic role. Giving a new name a row in role_slots makes one.
SELECT role,
       relation,
       min_confidence, -- no relation is proposed with less
       no AS role_no
FROM _role;

CREATE TRIGGER roles_update INSTEAD OF UPDATE OF min_confidence ON roles BEGIN
    UPDATE _role SET min_confidence = NEW.min_confidence WHERE no = OLD.role_no;
END;

CREATE VIEW role_slots AS
-- A slot whose nouns are evidence for a role.
SELECT r.role, s.slot
FROM _role_slot s
JOIN _role r ON r.no = s.role_no;

CREATE TRIGGER role_slots_insert INSTEAD OF INSERT ON role_slots BEGIN
    INSERT INTO _role (role, relation)
    SELECT name, 'involved_' || name FROM (SELECT replace(NEW.role, 'involved_', '') AS name)
    WHERE name NOT IN (SELECT role FROM _role);
    INSERT INTO _role_slot
    VALUES ((SELECT no FROM _role WHERE NEW.role IN (role, relation)), NEW.slot)
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER role_slots_delete INSTEAD OF DELETE ON role_slots BEGIN
    DELETE FROM _role_slot WHERE role_no = (SELECT no FROM _role WHERE role = OLD.role) AND slot = OLD.slot;
END;

CREATE TRIGGER role_slots_update INSTEAD OF UPDATE ON role_slots BEGIN
    DELETE FROM role_slots WHERE (role, slot) = (OLD.role, OLD.slot);
    INSERT INTO role_slots VALUES (NEW.role, NEW.slot);
END;

CREATE TABLE _role_concept (
    role_no INTEGER NOT NULL,
    key     TEXT,
    ili     TEXT,
    allowed INTEGER NOT NULL CHECK (allowed IN (0, 1)),
    CONSTRAINT "a concept needs a key or an ili" CHECK (coalesce(key, ili) IS NOT NULL)
);

CREATE VIEW role_concepts AS
-- What kind of thing can fill a role. A noun sense can if the nearest of these
-- concepts above it is allowed. With none above it, it can unless the role
-- allows some concept of the wordnet.
SELECT r.role,
       c.key, -- the concept is found by ili, or else by key
       c.ili,
       c.allowed
FROM _role_concept c
JOIN _role r ON r.no = c.role_no;

CREATE TRIGGER role_concepts_insert INSTEAD OF INSERT ON role_concepts BEGIN
    INSERT INTO _role_concept
    VALUES (coalesce((SELECT no FROM _role WHERE NEW.role IN (role, relation)),
                     RAISE(ABORT, 'no such role: add it to role_slots first')),
            NEW.key, NEW.ili, coalesce(NEW.allowed, 1));
END;

CREATE TRIGGER role_concepts_delete INSTEAD OF DELETE ON role_concepts BEGIN
    DELETE FROM _role_concept
    WHERE role_no = (SELECT no FROM _role WHERE role = OLD.role) AND key IS OLD.key AND ili IS OLD.ili;
END;

INSERT INTO role_slots VALUES
    ('patient', 'obj'),
    ('agent', 'subj'),
    ('instrument', 'obl:with'),
    ('location', 'obl:in'),
    ('location', 'obl:at'),
    ('location', 'obl:on');

-- Prepositions are so ambiguous that under half of the less confident relations are right.
UPDATE roles SET min_confidence = 0.6 WHERE role = 'instrument';
UPDATE roles SET min_confidence = 0.5 WHERE role = 'location';

INSERT INTO role_concepts VALUES
    -- A parser takes these for the object in "a cup of tea" and "a kind of cake".
    ('patient', 'indefinite_quantity%1:23:00::', 'i108054', 0),
    ('patient', 'volume_unit%1:23:00::', 'i108173', 0),
    ('patient', 'large_integer%1:23:00::', 'i109108', 0),
    ('patient', 'kind%1:09:00::', 'i67559', 0),

    ('agent', 'person%1:03:00::', 'i35562', 1),
    ('agent', 'animal%1:03:00::', 'i35563', 1),
    ('agent', 'people%1:14:00::', 'i79059', 1),
    ('agent', 'social_group%1:14:00::', 'i79103', 1),
    ('agent', 'spiritual_being%1:18:00::', 'i86564', 1),

    ('instrument', 'instrumentality%1:06:00::', 'i55130', 1),
    ('instrument', 'external_body_part%1:08:00::', 'i64417', 1),
    ('instrument', 'tooth%1:08:00::', 'i64724', 1),
    ('instrument', 'cleansing_agent%1:06:00::', 'i51989', 1),
    ('instrument', 'drug%1:06:00::', 'i53204', 1),
    ('instrument', 'fabric%1:06:00::', 'i53547', 1),
    ('instrument', 'furnishing%1:06:00::', 'i54109', 0),
    ('instrument', 'person%1:03:00::', 'i35562', 0),
    ('instrument', 'beverage%1:13:00::', 'i78658', 0),

    ('location', 'location%1:03:00::', 'i35580', 1),
    ('location', 'structure%1:06:00::', 'i59707', 1),
    ('location', 'facility%1:06:00::', 'i53558', 1),
    ('location', 'way%1:06:00::', 'i61035', 1),
    ('location', 'surface%1:06:00::', 'i59827', 1),
    ('location', 'furniture%1:06:00::', 'i54111', 1),
    ('location', 'container%1:06:00::', 'i52294', 1),
    ('location', 'vehicle%1:06:00::', 'i60795', 1),
    ('location', 'educational_institution%1:14:00::', 'i80634', 1),
    ('location', 'vegetation%1:14:00::', 'i81457', 1),
    ('location', 'body_of_water%1:17:00::', 'i85104', 1),
    ('location', 'geological_formation%1:17:00::', 'i85439', 1),
    ('location', 'land%1:17:00::', 'i85674', 1),
    ('location', 'time_period%1:28:00::', 'i116632', 0),
    ('location', 'direction%1:15:00::', 'i82556', 0);
