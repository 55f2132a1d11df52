-- A version 7 uuid: the time in milliseconds, twelve bits for the fraction of one, then random bits.
CREATE FUNCTION svc_new_id() RETURNS uuid LANGUAGE sql VOLATILE AS $$
	SELECT (
		lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
		|| right(replace(gen_random_uuid()::text, '-', ''), 16)
	)::uuid
	FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint AS micros) AS clock
$$;
