-- _link_type holds a generic relation with its dc:type, as in other:agent.
DROP VIEW links;
CREATE VIEW links AS
-- A relation of the wordnet itself, as published.
SELECT l.id AS lexicon,
       s.id AS source_id,
       -- as WN-LMF names it: derivation, mero_part, ...
       CAST(substr(y.type, 1, instr(y.type || ':', ':') - 1) AS TEXT) AS type,
       t.id AS target_id,
       k.source_position, -- between two senses, their positions; otherwise 0
       k.target_position,
       k.source_no,
       k.target_no,
       -- what a link of the type other, involved or role is: agent, undergoer, ...
       CAST(nullif(substr(y.type, instr(y.type || ':', ':') + 1), '') AS TEXT) AS subtype
FROM _link k
LEFT JOIN _link_type y ON y.no = k.type_no
LEFT JOIN _synset s ON s.no = k.source_no
LEFT JOIN _synset t ON t.no = k.target_no
LEFT JOIN _lexicon l ON l.no = s.lexicon_no;

-- The role links of an extension that was imported apart from its base. Its
-- synsets go by their names, so that they are found in the base's next release.
CREATE TABLE _extension_link (
    extension    TEXT NOT NULL,
    base         TEXT NOT NULL,
    base_version TEXT NOT NULL,
    role         TEXT NOT NULL,
    type         TEXT NOT NULL,
    stated       INTEGER NOT NULL,
    verb_id TEXT NOT NULL, verb_ili TEXT, verb_key TEXT,
    noun_id TEXT NOT NULL, noun_ili TEXT, noun_key TEXT
);

-- Those, and the rows of _link that give a role, always from the verb.
CREATE TABLE _role_link (
    verb_no   INTEGER NOT NULL,
    role      TEXT NOT NULL, -- which the file need not have
    noun_no   INTEGER NOT NULL,
    type      TEXT NOT NULL,
    stated    INTEGER NOT NULL,
    extension TEXT,
    PRIMARY KEY (verb_no, role, noun_no, type)
) WITHOUT ROWID;
CREATE INDEX _role_link_noun ON _role_link (noun_no);

-- Of role links, format 1 kept whole only those with a name of their own.
INSERT OR IGNORE INTO _role_link
SELECT iif(s.pos = 'v', s.no, t.no), y.role, iif(s.pos = 'v', t.no, s.no), 'involved_' || y.role, 1, NULL
FROM (SELECT no, replace(type, 'involved_', '') AS role FROM _link_type) y
CROSS JOIN _link k ON k.type_no = y.no AND k.source_position = 0
CROSS JOIN _synset s ON s.no = k.source_no
CROSS JOIN _synset t ON t.no = k.target_no
WHERE y.role IN ('agent', 'patient', 'instrument', 'location', 'result', 'direction', 'source_direction', 'target_direction')
  AND s.pos || t.pos IN ('vn', 'nv');

CREATE VIEW wordnet_relations AS
-- A role relation that the main wordnet, or an extension of it, has itself.
SELECT CAST('involved_' || k.role AS TEXT) AS relation,
       v.id AS verb_id, v.key AS verb_key, v.ili AS verb_ili, v.lemma AS verb,
       n.id AS noun_id, n.key AS noun_key, n.ili AS noun_ili, n.lemma AS noun,
       k.type,      -- the relation again, or a typed link's own type: undergoer, vehicle, ...
       k.stated,    -- 1 for a role relation, 0 for a typed link between derived words
       k.extension, -- the id of the one that brought it, if that was imported apart
       (SELECT no FROM _role WHERE role = k.role) AS role_no, -- NULL if the file has no such role
       k.verb_no, k.noun_no
FROM _role_link k
JOIN _synset v ON v.no = k.verb_no
JOIN _synset n ON n.no = k.noun_no
WHERE +v.lexicon_no = 0;
