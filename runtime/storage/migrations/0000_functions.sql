-- A version 7 uuid: the time in milliseconds, twelve bits for the fraction of one, then random bits.
CREATE FUNCTION svc_new_id() RETURNS uuid LANGUAGE sql VOLATILE AS $$
	SELECT (
		lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
		|| right(replace(gen_random_uuid()::text, '-', ''), 16)
	)::uuid
	FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint AS micros) AS clock
$$;

-- Scores each word in each row of the text index that matches `wanted`. The table's policy applies `wanted`: see
-- text-index/table.ts. `loose` and `exact` hold each word, with and without its longer forms.
CREATE FUNCTION svc_text_hits(wanted tsquery, loose tsquery[], exact tsquery[])
RETURNS TABLE (owner_id uuid, is_partial boolean, word integer, score integer)
LANGUAGE plpgsql STABLE ROWS 10 SET enable_seqscan = off SET jit = off AS $$
BEGIN
	PERFORM set_config('svc.text_query', wanted::text, true);
	RETURN QUERY
		SELECT hit.owner_id, hit.is_partial, words.number::integer,
			CASE WHEN hit.in_a @@ words.loose THEN 16000 WHEN hit.in_b @@ words.loose THEN 4000 ELSE 1000 END
			+ (ts_rank(hit.terms, words.exact) * 900)::integer
		FROM (
			-- Joining nothing to a large vector unpacks it once, rather than once for each word.
			SELECT entry.owner_id, entry.is_partial, entry.terms || ''::tsvector AS terms,
				ts_filter(entry.terms, '{a}') AS in_a, ts_filter(entry.terms, '{b}') AS in_b
			FROM svc_text_index AS entry OFFSET 0
		) AS hit
		JOIN unnest(loose, exact) WITH ORDINALITY AS words(loose, exact, number) ON hit.terms @@ words.loose;
	PERFORM set_config('svc.text_query', '', true);
END $$;

-- Takes a new Idempotency-Key for this transaction, or fails it, so that no statement sent along with this one runs.
CREATE FUNCTION svc_claim_key(claimant uuid, claimed text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	-- Two statements, so that the second sees what the lock's last holder committed.
	IF pg_try_advisory_xact_lock(hashtextextended(claimant::text || ' ' || claimed, 0)) THEN
		PERFORM FROM svc_idempotency_keys
		WHERE workspace_id = current_setting('svc.workspace_id')::uuid AND member_id = claimant AND key = claimed;
		IF NOT FOUND THEN RETURN; END IF;
	END IF;
	RAISE 'A repeated call has found its Idempotency-Key in use' USING ERRCODE = 'SVC01';
END $$;
