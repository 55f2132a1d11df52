-- The history's trigger for inserts and deletes, whose arguments are the columns to leave out. See history/triggers.ts.
CREATE OR REPLACE FUNCTION svc_record_change() RETURNS trigger LANGUAGE plpgsql SET timezone = 'UTC' AS $$
DECLARE
	author svc_changes;
BEGIN
	IF current_setting('svc.author', true) = 'unrecorded' THEN RETURN NULL; END IF;
	author := svc_change_author();
	IF TG_OP = 'INSERT' THEN
		INSERT INTO svc_changes (workspace_id, record_id, table_name, action, after,
			call_id, tool, receipt_id, member_id, key_id, run_id, import_id, undo_id, undoes, is_redo)
		SELECT inserted.workspace_id, inserted.id, TG_TABLE_NAME, 'created', to_jsonb(inserted.*) - TG_ARGV,
			author.call_id, author.tool, author.receipt_id, author.member_id, author.key_id, author.run_id,
			author.import_id, author.undo_id, author.undoes, author.is_redo
		FROM inserted;
	ELSE
		INSERT INTO svc_changes (workspace_id, record_id, table_name, action, before,
			call_id, tool, receipt_id, member_id, key_id, run_id, import_id, undo_id, undoes, is_redo)
		VALUES (OLD.workspace_id, OLD.id, TG_TABLE_NAME, 'deleted', to_jsonb(OLD) - TG_ARGV,
			author.call_id, author.tool, author.receipt_id, author.member_id, author.key_id, author.run_id,
			author.import_id, author.undo_id, author.undoes, author.is_redo);
	END IF;
	RETURN NULL;
END $$;
