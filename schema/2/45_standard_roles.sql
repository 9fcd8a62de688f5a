-- The other roles that WN-LMF has names for. A user's own of such a name stays as it is.
CREATE TEMP TABLE added AS
SELECT column1 AS role, column2 AS min_confidence, column3 AS slots FROM (VALUES
    ('result',           0.75, '["obl:into"]'),
    ('direction',        0.65, '["obl:toward", "obl:towards", "obl:through", "obl:across", "obl:along"]'),
    ('source_direction', 0.62, '["obl:from", "obl:out_of", "obl:off"]'),
    ('target_direction', 0.62, '["obl:to", "obl:into", "obl:onto"]'))
WHERE column1 NOT IN (SELECT role FROM _role);

INSERT INTO _role (role, relation, min_confidence) SELECT role, 'involved_' || role, min_confidence FROM added;
INSERT INTO _role_slot SELECT no, value FROM added JOIN _role USING (role), json_each(slots);

-- The model has no labels for these roles. What can be a place can be gone to, from or through.
INSERT INTO _role_concept
SELECT r.no, c.column1, c.column2, c.column3, 1
FROM added JOIN _role r USING (role), (VALUES
    ('location%1:03:00::', 'i35580', 1), ('structure%1:06:00::', 'i59707', 1), ('facility%1:06:00::', 'i53558', 1),
    ('way%1:06:00::', 'i61035', 1), ('surface%1:06:00::', 'i59827', 1), ('furniture%1:06:00::', 'i54111', 1),
    ('container%1:06:00::', 'i52294', 1), ('vehicle%1:06:00::', 'i60795', 1), ('educational_institution%1:14:00::', 'i80634', 1),
    ('vegetation%1:14:00::', 'i81457', 1), ('body_of_water%1:17:00::', 'i85104', 1),
    ('geological_formation%1:17:00::', 'i85439', 1), ('land%1:17:00::', 'i85674', 1)) c
WHERE role <> 'result';

-- What a thing is put into is not what it becomes.
INSERT INTO _role_concept
SELECT r.no, c.key, c.ili, 0, 1
FROM added JOIN _role r USING (role), (
    SELECT DISTINCT key, ili FROM _role_concept WHERE built_in AND role_no IN (SELECT no FROM _role WHERE role = 'location')) c
WHERE role = 'result';

DROP TABLE added;

CREATE VIEW IF NOT EXISTS involved_result AS SELECT * FROM relations WHERE relation = 'involved_result';
CREATE VIEW IF NOT EXISTS involved_direction AS SELECT * FROM relations WHERE relation = 'involved_direction';
CREATE VIEW IF NOT EXISTS involved_source_direction AS SELECT * FROM relations WHERE relation = 'involved_source_direction';
CREATE VIEW IF NOT EXISTS involved_target_direction AS SELECT * FROM relations WHERE relation = 'involved_target_direction';
