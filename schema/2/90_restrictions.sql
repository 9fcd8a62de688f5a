CREATE TRIGGER odd_examples_insert INSTEAD OF INSERT ON odd_examples BEGIN
    INSERT INTO _oddity (entry_no, example_id, slot, filler, concept, instead)
    VALUES (NEW.entry_no, NEW.example_id, NEW.slot, NEW.filler, NEW.concept, NEW.instead);
END;

DROP TRIGGER entries_update;
CREATE TRIGGER entries_update INSTEAD OF UPDATE ON entries BEGIN
    -- Any change pins the entry, but for one that unpins it. A pin that is made
    -- here is not the imported text's, and so outlasts that text.
    UPDATE _entry
    SET (verb, sense, prior, examples, is_default) = (NEW.verb, NEW.sense, NEW.prior, NEW.examples, NEW.is_default),
        pinned = NEW.pinned OR NOT OLD.pinned, source = iif(OLD.pinned, source, 'manual')
    WHERE no = OLD.entry_no;
END;
