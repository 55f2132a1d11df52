-- Strictly later than before, so that two changes in one millisecond can be told apart. See updated-at.ts for its triggers.
CREATE FUNCTION svc_move_updated_at() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	NEW.updated_at := greatest(now(), OLD.updated_at + interval '1 millisecond');
	RETURN NEW;
END $$;
