-- An edit to a stage's input marks the runs of that stage and the later ones as
-- no longer current. The learner suspends these triggers while it writes.

CREATE VIEW _outdated AS
-- Inserting a role and a step outdates them. A NULL role stands for all.
SELECT role, step FROM _run WHERE NOT current;

CREATE TRIGGER _outdated_insert INSTEAD OF INSERT ON _outdated BEGIN
    UPDATE _run SET current = 0
    WHERE current AND role = coalesce(NEW.role, role)
      AND instr('classes senses cuts relations', step) >= instr('classes senses cuts relations', NEW.step)
      -- Only the method lsc reads the classes.
      AND (NEW.step <> 'senses' OR role IN (SELECT role FROM _run WHERE current AND step = 'senses' AND settings ->> 'senses' = 'lsc'));
END;

CREATE TRIGGER _outdate_role_slots_insert INSTEAD OF INSERT ON role_slots BEGIN
    INSERT INTO _outdated VALUES (replace(NEW.role, 'involved_', ''), 'classes');
END;
CREATE TRIGGER _outdate_role_slots_delete INSTEAD OF DELETE ON role_slots BEGIN
    INSERT INTO _outdated VALUES (replace(OLD.role, 'involved_', ''), 'classes');
END;

CREATE TRIGGER _outdate_lsc_classes_insert INSTEAD OF INSERT ON lsc_classes BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR relation = NEW.relation), 'senses');
END;
CREATE TRIGGER _outdate_lsc_classes_delete INSTEAD OF DELETE ON lsc_classes BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'senses');
END;

CREATE TRIGGER _outdate_lsc_verbs_insert INSTEAD OF INSERT ON lsc_verbs BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR relation = NEW.relation), 'senses');
END;
CREATE TRIGGER _outdate_lsc_verbs_delete INSTEAD OF DELETE ON lsc_verbs BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'senses');
END;

CREATE TRIGGER _outdate_lsc_nouns_insert INSTEAD OF INSERT ON lsc_nouns BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR relation = NEW.relation), 'senses');
END;
CREATE TRIGGER _outdate_lsc_nouns_delete INSTEAD OF DELETE ON lsc_nouns BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'senses');
END;

CREATE TRIGGER _outdate_sense_pair_counts_insert INSTEAD OF INSERT ON sense_pair_counts BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR relation = NEW.relation), 'cuts');
END;
CREATE TRIGGER _outdate_sense_pair_counts_delete INSTEAD OF DELETE ON sense_pair_counts BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'cuts');
END;
CREATE TRIGGER _outdate_sense_pair_counts_update INSTEAD OF UPDATE OF count ON sense_pair_counts BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'cuts');
END;

CREATE TRIGGER _outdate_uniform_roles_insert INSTEAD OF INSERT ON uniform_roles BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR role = NEW.role), 'cuts');
END;
CREATE TRIGGER _outdate_uniform_roles_delete INSTEAD OF DELETE ON uniform_roles BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR role = OLD.role), 'cuts');
END;

CREATE TRIGGER _outdate_role_concepts_insert INSTEAD OF INSERT ON role_concepts BEGIN
    INSERT INTO _outdated VALUES (replace(NEW.role, 'involved_', ''), 'cuts');
END;
CREATE TRIGGER _outdate_role_concepts_delete INSTEAD OF DELETE ON role_concepts BEGIN
    INSERT INTO _outdated VALUES (replace(OLD.role, 'involved_', ''), 'cuts');
END;

CREATE TRIGGER _outdate_candidates_insert INSTEAD OF INSERT ON candidates BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = NEW.role_no OR relation = NEW.relation), 'relations');
END;
CREATE TRIGGER _outdate_candidates_delete INSTEAD OF DELETE ON candidates BEGIN
    INSERT INTO _outdated VALUES ((SELECT role FROM _role WHERE no = OLD.role_no OR relation = OLD.relation), 'relations');
END;

CREATE TRIGGER _outdate_roles_update INSTEAD OF UPDATE OF min_confidence ON roles BEGIN
    INSERT INTO _outdated VALUES (replace(OLD.role, 'involved_', ''), 'relations');
END;

CREATE TRIGGER _outdate_adaptation_insert INSTEAD OF INSERT ON adaptation BEGIN
    INSERT INTO _outdated VALUES (NULL, 'relations');
END;
CREATE TRIGGER _outdate_adaptation_delete INSTEAD OF DELETE ON adaptation BEGIN
    INSERT INTO _outdated VALUES (NULL, 'relations');
END;
