-- What a search of typed records reads. Folded text has no capital letter, so no search matches across two values.
CREATE FUNCTION records_search_text(properties jsonb) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	RETURN (SELECT coalesce(string_agg(public.svc_fold(value), 'X'), '') FROM jsonb_each_text(properties));
END $$;

-- Text that sorts by code point as a property's values do. A number is its 64 bits, with the negative ones turned round.
CREATE FUNCTION records_sort_key(given jsonb) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
	bits bigint;
BEGIN
	IF jsonb_typeof(given) <> 'number' THEN RETURN left(btrim(public.svc_fold(left(given #>> '{}', 200))), 100); END IF;
	bits := ('x' || encode(float8send(given::float8), 'hex'))::bit(64)::bigint;
	RETURN lpad(to_hex(CASE WHEN bits < 0 THEN ~bits ELSE bits # (1::bigint << 63) END), 16, '0');
END $$;
