CREATE TRIGGER odd_examples_insert INSTEAD OF INSERT ON odd_examples BEGIN
    INSERT INTO _oddity (entry_no, example_id, slot, filler, concept, instead)
    VALUES (NEW.entry_no, NEW.example_id, NEW.slot, NEW.filler, NEW.concept, NEW.instead);
END;
