-- Keeps records_values in step with the records. An entry is found again by working out its whole key.
CREATE FUNCTION records_index_values() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
	property record;
	is_same_record boolean := (OLD.id, OLD.object_type_id) = (NEW.id, NEW.object_type_id);
BEGIN
	IF TG_OP <> 'INSERT' THEN
		FOR property IN
			SELECT key, records_sort_key(value) AS sort_key FROM jsonb_each(OLD.properties)
			WHERE (is_same_record AND value = NEW.properties -> key) IS NOT TRUE
		LOOP
			DELETE FROM records_values
			WHERE workspace_id = OLD.workspace_id AND object_type_id = OLD.object_type_id AND key = property.key
				AND sort_key = property.sort_key COLLATE "C" AND record_id = OLD.id;
		END LOOP;
	END IF;
	INSERT INTO records_values (workspace_id, object_type_id, record_id, key, sort_key)
	SELECT NEW.workspace_id, NEW.object_type_id, NEW.id, key, records_sort_key(value) FROM jsonb_each(NEW.properties)
	WHERE value <> 'null' AND (is_same_record AND value = OLD.properties -> key) IS NOT TRUE;
	RETURN NULL;
END $$;

CREATE TRIGGER records_index_values AFTER INSERT OR UPDATE OF id, object_type_id, properties OR DELETE ON records_records
FOR EACH ROW EXECUTE FUNCTION records_index_values();

INSERT INTO records_values (workspace_id, object_type_id, record_id, key, sort_key)
SELECT workspace_id, object_type_id, id, key, records_sort_key(value) FROM records_records, jsonb_each(properties)
WHERE value <> 'null';
