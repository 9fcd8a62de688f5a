CREATE TRIGGER tree_nodes_insert INSTEAD OF INSERT ON tree_nodes BEGIN
    INSERT INTO _node VALUES (NEW.node, NEW.parent, NEW.synset_no, NEW.last, coalesce(NEW.virtual, 0));
END;
