-- Fails the statement that calls it, so that all which the statement has written rolls back. See core/fast-write.ts.
CREATE FUNCTION svc_abandon_write() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
	RAISE 'The answer is too long for a write in one round trip, so svc repeats the write in a transaction' USING ERRCODE = 'SVC02';
END $$;
