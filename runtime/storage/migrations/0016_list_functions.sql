-- How many milliseconds lie between a time and the one with which a version 7 uuid begins.
CREATE FUNCTION svc_drift(id uuid, at timestamptz) RETURNS double precision
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	RETURN abs(('x' || encode(substr(uuid_send(id), 1, 6), 'hex'))::bit(48)::bigint - date_part('epoch', at) * 1000);
END $$;

-- At a lower cost, the planner would call it for each row of a workspace that it takes for a small one.
ALTER FUNCTION svc_trigrams COST 1000000;

-- As before, but it leaves out the trigrams that the oldest and the newest rows all have. Those rule out next to
-- nothing, and the index would unpack an entry for every row for each of them.
CREATE OR REPLACE FUNCTION svc_search(searched regclass, wanted text, most integer) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
DECLARE
	workspace uuid := nullif(current_setting('svc.workspace_id', true), '');
	ids uuid[] := '{}';
	samples text[];
	sample text;
	trigrams integer[] := public.svc_trigrams(workspace, wanted);
	telling integer[] := '{}';
BEGIN
	IF octet_length(wanted) < 3 THEN RETURN NULL; END IF;
	EXECUTE format('SELECT ARRAY((SELECT left(_search, 200) FROM %1$s ORDER BY id LIMIT (SELECT 3))
		UNION ALL (SELECT left(_search, 200) FROM %1$s ORDER BY id DESC LIMIT (SELECT 3)))', searched) INTO samples;
	FOREACH sample IN ARRAY samples LOOP
		telling := telling || ARRAY(SELECT unnest(trigrams) EXCEPT SELECT unnest(public.svc_trigrams(workspace, sample)));
	END LOOP;
	IF cardinality(telling) > 0 THEN trigrams := ARRAY(SELECT DISTINCT unnest(telling)); END IF;

	PERFORM set_config('svc.search_text', wanted, true);
	-- The null finds the long texts.
	FOREACH sample IN ARRAY ARRAY[trigrams::text, public.svc_trigrams(workspace, NULL)::text] LOOP
		PERFORM set_config('svc.search_trigrams', sample, true);
		EXECUTE format('SELECT $1 || ARRAY(SELECT id FROM %s LIMIT %s)', searched, most + 1) INTO ids USING ids;
		EXIT WHEN cardinality(ids) > most;
	END LOOP;
	PERFORM set_config('svc.search_text', '', true);
	RETURN CASE WHEN cardinality(ids) <= most THEN ids END;
END $$;
