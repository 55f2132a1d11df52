-- A change that has only its author and its call. The settings are described in storage/author.ts.
CREATE FUNCTION svc_change_author() RETURNS svc_changes LANGUAGE plpgsql AS $$
DECLARE
	author svc_changes := jsonb_populate_record(NULL::svc_changes, nullif(current_setting('svc.author', true), '')::jsonb);
	setting text;
BEGIN
	author.call_id := nullif(current_setting('svc.call_id', true), '');
	IF author.call_id IS NOT NULL THEN RETURN author; END IF;
	author.call_id := nextval('svc_changes_id_seq');
	setting := set_config('svc.call_id', author.call_id::text, true);
	-- This lock blocks nobody. Until the transaction ends, it tells the feed that higher ids may yet commit. See history/feed.ts.
	IF current_setting('svc.holds_feed', true) IS DISTINCT FROM 'on' THEN
		setting := pg_advisory_xact_lock_shared(
			hashtext('svc_changes ' || coalesce(current_setting('svc.workspace_id', true), '')),
			author.call_id::bit(32)::integer);
		setting := set_config('svc.holds_feed', 'on', true);
	END IF;
	RETURN author;
END $$;

-- The history's trigger, whose arguments are the columns to leave out. See history/triggers.ts.
CREATE FUNCTION svc_record_change() RETURNS trigger LANGUAGE plpgsql SET timezone = 'UTC' AS $$
DECLARE
	author svc_changes;
	old_values jsonb;
	new_values jsonb;
BEGIN
	IF current_setting('svc.author', true) = 'unrecorded' THEN RETURN NULL; END IF;
	IF TG_OP = 'INSERT' THEN
		author := svc_change_author();
		INSERT INTO svc_changes (workspace_id, record_id, table_name, action, after,
			call_id, tool, receipt_id, member_id, key_id, run_id, import_id, undo_id, undoes, is_redo)
		SELECT inserted.workspace_id, inserted.id, TG_TABLE_NAME, 'created', to_jsonb(inserted.*) - TG_ARGV,
			author.call_id, author.tool, author.receipt_id, author.member_id, author.key_id, author.run_id,
			author.import_id, author.undo_id, author.undoes, author.is_redo
		FROM inserted;
		RETURN NULL;
	END IF;

	old_values := to_jsonb(OLD) - TG_ARGV;
	IF TG_OP = 'UPDATE' THEN
		SELECT jsonb_object_agg(key, old_values -> key), jsonb_object_agg(key, value) INTO old_values, new_values
		FROM jsonb_each(to_jsonb(NEW) - TG_ARGV) WHERE value <> old_values -> key;
		IF coalesce(new_values - 'updated_at', '{}') = '{}' THEN RETURN NULL; END IF;
	END IF;
	author := svc_change_author();
	INSERT INTO svc_changes (workspace_id, record_id, table_name, action, before, after,
		call_id, tool, receipt_id, member_id, key_id, run_id, import_id, undo_id, undoes, is_redo)
	VALUES (OLD.workspace_id, OLD.id, TG_TABLE_NAME, lower(TG_OP) || 'd', old_values, new_values,
		author.call_id, author.tool, author.receipt_id, author.member_id, author.key_id, author.run_id,
		author.import_id, author.undo_id, author.undoes, author.is_redo);
	RETURN NULL;
END $$;

-- Of the columns in `one`, those that differ in `other`. For a `merged` column, each key that differs, as `column.key`.
CREATE FUNCTION svc_changed_paths(one jsonb, other jsonb, merged text[]) RETURNS text[] LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
	RETURN ARRAY(
		SELECT concat_ws('.', field.key, member.key)
		FROM jsonb_each(one) AS field
		LEFT JOIN LATERAL (
			SELECT key
			FROM jsonb_each(CASE jsonb_typeof(field.value) WHEN 'object' THEN field.value END) AS mine
			FULL JOIN jsonb_each(CASE jsonb_typeof(other -> field.key) WHEN 'object' THEN other -> field.key END) AS theirs USING (key)
			WHERE field.key = ANY(merged) AND mine.value IS DISTINCT FROM theirs.value
		) AS member ON true
		WHERE field.key <> 'updated_at' AND field.value IS DISTINCT FROM other -> field.key);
END $$;

-- The values as a row of the type of `model`. It is null if a migration has since given a column a type that they do not fit.
CREATE FUNCTION svc_as_row(model anyelement, stored jsonb) RETURNS anyelement LANGUAGE plpgsql STABLE AS $$
BEGIN
	RETURN jsonb_populate_record(model, stored);
EXCEPTION WHEN data_exception THEN RETURN NULL;
END $$;
