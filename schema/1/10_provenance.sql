CREATE TABLE _source (
    kind        TEXT NOT NULL,
    name        TEXT NOT NULL,
    path        TEXT NOT NULL,
    digest      TEXT NOT NULL,
    imported_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (kind, name)
) WITHOUT ROWID;

CREATE VIEW sources AS
-- An imported input. A later import of the same kind and name replaces it.
SELECT kind,   -- wordnet, corpus, ontology, examples or lexicon
       name,
       path,   -- from the database's folder
       digest, -- a SHA-256 that changes with the content
       imported_at
FROM _source;

CREATE TABLE _run (
    no             INTEGER PRIMARY KEY,
    step           TEXT NOT NULL,
    role           TEXT,
    version        TEXT NOT NULL,
    settings       TEXT NOT NULL,
    seed           INTEGER,
    inputs         TEXT NOT NULL,
    log_likelihood REAL,
    finished_at    TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    current        INTEGER NOT NULL DEFAULT 1
);

CREATE VIEW runs AS
-- A step that ran.
SELECT no AS run,
       step,           -- classes, senses, cuts, relations or restrictions
       role,
       version,        -- of rolenet
       settings,       -- a JSON object
       seed,
       inputs,         -- a JSON object: the digest of each source, by kind and name
       log_likelihood, -- natural; of the latent semantic classes
       finished_at,
       current         -- 0 once its output has been replaced or cleared, or argument_counts has been edited
FROM _run;

CREATE TRIGGER runs_insert INSTEAD OF INSERT ON runs BEGIN
    UPDATE _run SET current = 0 WHERE step = NEW.step AND role IS NEW.role;
    INSERT INTO _run (step, role, version, settings, seed, log_likelihood, inputs)
    SELECT NEW.step, NEW.role, coalesce(NEW.version, ''), coalesce(NEW.settings, '{}'), NEW.seed, NEW.log_likelihood,
           coalesce(NEW.inputs, json_group_object(kind || ':' || name, digest))
    FROM _source;
END;
