CREATE TABLE _lexicon (
    no       INTEGER PRIMARY KEY, -- 0 for the one learned on
    id       TEXT NOT NULL UNIQUE,
    version  TEXT NOT NULL,
    label    TEXT NOT NULL,
    language TEXT NOT NULL,
    license  TEXT NOT NULL,
    notice   TEXT NOT NULL,
    email    TEXT NOT NULL,
    url      TEXT NOT NULL,
    citation TEXT NOT NULL,
    format   TEXT NOT NULL,
    requires TEXT NOT NULL
);

CREATE VIEW lexicons AS
-- A wordnet.
SELECT id AS lexicon,
       version,
       label,
       language,
       license,
       notice,         -- the text that must go with every copy
       email,
       url,
       citation,
       format,         -- wndb or lmf
       requires,
       no = 0 AS main, -- 1 for the one learned on
       no AS lexicon_no
FROM _lexicon;

CREATE TABLE _lexfile (
    no      INTEGER PRIMARY KEY,
    lexfile TEXT NOT NULL UNIQUE
);

CREATE TABLE _synset (
    no         INTEGER PRIMARY KEY, -- lexicon_no * 4194304 + its place in the lexicon
    lexicon_no INTEGER NOT NULL,
    id         TEXT NOT NULL,
    pos        TEXT NOT NULL,
    ili        TEXT,
    key        TEXT, -- key and lemma repeat the first sense's, so that a
    lemma      TEXT, -- lookup by either takes one step
    lexfile_no INTEGER NOT NULL,
    definition TEXT,
    examples   TEXT
);
CREATE INDEX _synset_id ON _synset (id);
CREATE INDEX _synset_ili ON _synset (ili);
CREATE INDEX _synset_key ON _synset (key);
CREATE INDEX _synset_lemma ON _synset (lemma);

CREATE TABLE _frames (
    no     INTEGER PRIMARY KEY,
    frames TEXT NOT NULL UNIQUE
);

CREATE TABLE _sense (
    synset_no INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    word      TEXT NOT NULL,
    lemma     TEXT, -- where it differs from word
    key       TEXT NOT NULL,
    number    INTEGER NOT NULL,
    tag_count INTEGER NOT NULL,
    frames_no INTEGER,
    PRIMARY KEY (synset_no, position)
) WITHOUT ROWID;
CREATE INDEX _sense_word ON _sense (word);
CREATE INDEX _sense_key ON _sense (key);

CREATE VIEW synsets AS
-- A concept. Here and in every view, a column named *_no is a row number that
-- joins quickly within one file and means nothing outside it.
SELECT l.id AS lexicon,
       s.id,
       s.key,                 -- the sense key of its first word
       s.pos,                 -- n, v, a, s (satellite) or r
       s.ili,
       s.lemma,               -- its first word
       (SELECT group_concat(coalesce(lemma, word), ', ') FROM _sense WHERE synset_no = s.no) AS lemmas,
       s.definition AS gloss,
       s.examples,            -- one a line
       (SELECT nullif(lexfile, '') FROM _lexfile WHERE no = s.lexfile_no) AS lexfile,
       s.no AS synset_no
FROM _synset s
LEFT JOIN _lexicon l ON l.no = s.lexicon_no;

CREATE VIEW senses AS
-- A word's membership of a synset.
SELECT l.id AS lexicon,
       coalesce(e.lemma, e.word) AS lemma, -- as written, with _ for a space
       e.word,                             -- in lower case, as corpus counts have it
       s.pos,
       e.number,                           -- 1 for the word's first sense
       e.key,
       s.id AS synset_id,
       e.position,                         -- 1 for the synset's first word
       e.tag_count,
       f.frames,                           -- one a line
       e.synset_no
FROM _sense e
LEFT JOIN _synset s ON s.no = e.synset_no
LEFT JOIN _lexicon l ON l.no = s.lexicon_no
LEFT JOIN _frames f ON f.no = e.frames_no;

CREATE TABLE _form (
    lexicon_no INTEGER NOT NULL,
    form       TEXT NOT NULL,
    pos        TEXT NOT NULL,
    word       TEXT NOT NULL,
    position   INTEGER NOT NULL, -- the wordnet's order, which decides between a form's words
    PRIMARY KEY (lexicon_no, form, pos, word)
) WITHOUT ROWID;

CREATE VIEW forms AS
-- An irregular inflection.
SELECT l.id AS lexicon, f.form, f.pos, f.word, f.position
FROM _form f
JOIN _lexicon l ON l.no = f.lexicon_no;

CREATE TABLE _entity (
    word      TEXT PRIMARY KEY,
    synset_no INTEGER NOT NULL
) WITHOUT ROWID;

CREATE VIEW word_senses AS
-- A synset of the main lexicon that a corpus word can mean. Besides the words
-- of senses, it has <person>, <group> and <location>, for pronouns and names.
SELECT e.word, s.pos, e.number, s.id AS synset_id, e.synset_no
FROM _sense e
JOIN _synset s ON s.no = e.synset_no
WHERE s.lexicon_no = 0
UNION ALL
SELECT e.word, s.pos, CAST(1 AS INTEGER), s.id, e.synset_no
FROM _entity e
JOIN _synset s ON s.no = e.synset_no;

CREATE TABLE _link_type (
    no   INTEGER PRIMARY KEY,
    type TEXT NOT NULL UNIQUE
);

CREATE TABLE _link (
    source_no       INTEGER NOT NULL,
    type_no         INTEGER NOT NULL,
    target_no       INTEGER NOT NULL,
    source_position INTEGER NOT NULL,
    target_position INTEGER NOT NULL,
    PRIMARY KEY (source_no, type_no, target_no, source_position, target_position)
) WITHOUT ROWID;

CREATE VIEW links AS
-- A relation of the wordnet itself, as published.
SELECT l.id AS lexicon,
       s.id AS source_id,
       y.type,            -- as WN-LMF names it: derivation, mero_part, ...
       t.id AS target_id,
       k.source_position, -- between two senses, their positions; otherwise 0
       k.target_position,
       k.source_no,
       k.target_no
FROM _link k
LEFT JOIN _link_type y ON y.no = k.type_no
LEFT JOIN _synset s ON s.no = k.source_no
LEFT JOIN _synset t ON t.no = k.target_no
LEFT JOIN _lexicon l ON l.no = s.lexicon_no;

CREATE TABLE _hypernym (
    synset_no   INTEGER NOT NULL,
    hypernym_no INTEGER NOT NULL,
    instance    INTEGER NOT NULL,
    borrowed    INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    PRIMARY KEY (synset_no, hypernym_no)
) WITHOUT ROWID;
CREATE INDEX _hypernym_down ON _hypernym (hypernym_no);

CREATE VIEW hypernyms AS
-- An edge of the hierarchy, which has no cycles and keeps to one part of speech.
SELECT l.id AS lexicon,
       s.id AS synset_id,
       p.id AS hypernym_id,
       h.instance,
       h.borrowed, -- 1 if taken from another lexicon by ILI
       h.position, -- 1 for the synset's first hypernym, in the wordnet's order
       h.synset_no,
       h.hypernym_no
FROM _hypernym h
LEFT JOIN _synset s ON s.no = h.synset_no
LEFT JOIN _synset p ON p.no = h.hypernym_no
LEFT JOIN _lexicon l ON l.no = s.lexicon_no;

CREATE TABLE _node (
    no        INTEGER PRIMARY KEY,
    parent_no INTEGER,
    synset_no INTEGER,
    last_no   INTEGER NOT NULL,
    virtual   INTEGER NOT NULL
);
CREATE INDEX _node_synset ON _node (synset_no);

CREATE VIEW tree_nodes AS
-- A node of the main lexicon's nouns, expanded into a tree: a synset stands
-- once for each path to it.
SELECT n.no AS node,      -- in preorder
       n.parent_no AS parent,
       n.last_no AS last, -- its subtree is the nodes from node to last
       s.id AS synset_id, -- NULL for the root that joins several
       s.lemma,
       n.last_no = n.no AS leaf,
       n.virtual,         -- 1 for the leaf that holds an inner synset's own words
       n.synset_no
FROM _node n
LEFT JOIN _synset s ON s.no = n.synset_no;

CREATE VIEW _name AS
-- The names by which a row written to a view can give a synset of the main lexicon.
SELECT id AS name, pos, no FROM _synset WHERE lexicon_no = 0
UNION ALL
SELECT e.key, s.pos, s.no FROM _sense e JOIN _synset s ON s.no = e.synset_no WHERE s.lexicon_no = 0;
