-- The forms in which text is searched, ordered and compared: see folded-text.ts. Tables and indexes store their results,
-- so a change needs a new function. None depends on the database's locale. They name each other with their schema,
-- because pg_restore clears the search path. Text with as many bytes as characters is ASCII, and takes a short cut.

-- Unicode 17's case folding, of text that is already decomposed. Postgres 15 has none that is the same in every locale.
CREATE FUNCTION svc_fold_case(given text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	-- Outside these ranges, only ASCII has case.
	IF given COLLATE "C" !~ '[\u00b5-\u1fff\u2100-\u2dff\ua640-\uabff\uff21-\U0001e943]' THEN
		RETURN lower(given COLLATE "C");
	END IF;
	-- The first array has the code point at which each range starts. The second has what to add to the even and to the
	-- odd code points of that range, since capital and small letters often alternate.
	given := array_to_string(ARRAY(
		SELECT chr(code + ('{
		{0,0},{32,32},{0,0},{0,775},{0,0},{32,0},{0,0},{1,0},{0,1},{1,0},{0,-268},{1,210},{1,0},{206,1},{0,205},
		{205,1},{0,0},{79,202},{203,1},{0,205},{207,0},{211,209},{1,0},{0,0},{211,213},{0,214},{1,0},{218,1},
		{0,218},{1,0},{218,217},{217,1},{0,1},{1,219},{0,0},{1,0},{0,0},{2,1},{0,2},{1,0},{2,1},{0,0},{1,0},{1,2},
		{-97,0},{1,-56},{-130,0},{1,0},{0,0},{10795,1},{0,-163},{10792,0},{0,1},{69,-195},{1,71},{1,0},{0,0},
		{0,116},{0,0},{1,0},{0,0},{0,116},{0,0},{32,32},{0,32},{32,32},{0,0},{1,0},{0,0},{-30,8},{0,-25},{-22,-15},
		{1,0},{-54,-48},{0,0},{-60,-64},{0,1},{1,-7},{0,0},{-130,-130},{80,80},{32,32},{0,0},{1,0},{0,0},{1,0},
		{15,1},{0,1},{1,0},{0,48},{48,48},{0,0},{7264,7264},{0,7264},{0,0},{0,7264},{0,0},{38864,38864},{8,8},
		{0,0},{-6222,-6221},{-6212,-6210},{-6210,-6211},{-6204,-6180},{35267,1},{0,0},{-3008,-3008},{0,0},
		{-3008,-3008},{0,0},{-7615,0},{1,0},{0,0},{28,0},{0,0},{16,16},{0,0},{0,1},{0,0},{26,26},{0,0},{48,48},
		{0,0},{1,0},{-10743,-3814},{-10727,0},{0,1},{-10749,-10780},{-10782,-10783},{1,0},{0,1},{0,0},
		{-10815,-10815},{1,0},{0,0},{0,1},{0,0},{1,0},{0,0},{1,0},{0,0},{1,0},{0,0},{1,0},{0,0},{1,0},{0,0},{0,1},
		{1,-35332},{1,0},{0,0},{0,1},{0,-42280},{1,0},{0,0},{1,0},{-42308,-42319},{-42315,-42305},{-42308,0},
		{-42258,-42282},{-42261,928},{1,0},{-48,-42307},{-35384,1},{0,1},{1,-42343},{1,0},{-42561,0},{0,0},{0,1},
		{0,0},{32,32},{0,0},{40,40},{0,0},{40,40},{0,0},{39,39},{39,0},{39,39},{39,0},{39,39},{39,0},{0,39},{0,0},
		{64,64},{0,0},{32,32},{0,0},{32,32},{0,0},{32,32},{0,0},{27,27},{0,0},{34,34},{0,0}
		}'::integer[])[width_bucket(code, '{
		0,65,91,181,183,198,230,272,312,329,383,385,387,390,392,394,396,398,400,402,404,406,408,410,412,414,418,
		422,424,427,430,434,436,439,441,444,446,452,454,456,458,460,484,497,499,503,541,546,564,570,572,574,576,
		579,581,583,592,837,839,880,888,895,897,913,930,932,945,962,964,975,977,981,983,1008,1010,1012,1014,1017,
		1019,1021,1026,1040,1072,1120,1154,1162,1216,1220,1231,1328,1330,1367,4256,4294,4297,4301,4303,5024,5104,
		5110,7296,7298,7300,7302,7304,7306,7312,7355,7357,7360,7838,7930,7958,8498,8500,8544,8560,8579,8581,9398,
		9424,11264,11312,11360,11362,11364,11366,11373,11375,11377,11380,11383,11390,11392,11492,11499,11503,11506,
		11508,42560,42606,42624,42652,42786,42800,42802,42864,42873,42877,42879,42888,42891,42893,42895,42900,
		42902,42922,42924,42926,42928,42930,42932,42948,42950,42952,42955,42957,42972,42974,42997,42999,65313,
		65339,66560,66600,66736,66772,66928,66939,66941,66955,66957,66963,66965,66967,68736,68787,68944,68966,
		71840,71872,93760,93792,93856,93881,125184,125218
		}'::integer[])][code % 2 + 1])
		FROM (SELECT ascii(string_to_table(given, NULL)) AS code) AS characters
	), '');
	RETURN replace(given, unistr('\00df'), 'ss');
END $$;

-- Decomposes each character by itself. On a whole text, normalize() sorts each run of accents in quadratic time, and
-- cannot be cancelled.
CREATE FUNCTION svc_decompose(given text, form text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	-- These ranges hold no combining mark, so there is nothing to sort.
	IF given COLLATE "C" !~ '[^\u0001-\u02ff\u0370-\u0482\u1e00-\u20cf\u3000-\u3029\u3041-\u3098\u309b-\u9fff\uac00-\ud7a3]' THEN
		RETURN pg_catalog.normalize(given, form);
	END IF;
	RETURN array_to_string(ARRAY(
		-- U+FDFA stands for a whole phrase, and would make a text eleven times as long.
		SELECT CASE WHEN ascii(letter) < 128 OR ascii(letter) = 65018 THEN letter ELSE pg_catalog.normalize(letter, form) END
		FROM (SELECT string_to_table(given, NULL) AS letter) AS characters
	), '');
END $$;

-- Text without case, accents, ligatures or width, and with one kind of apostrophe, quotation mark, dash and space.
-- Each character is folded without regard to its neighbours, so a part of a text folds to a part of the folded text.
CREATE FUNCTION svc_fold(given text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	IF octet_length(given) = length(given) THEN RETURN replace(lower(given COLLATE "C"), '`', ''''); END IF;
	-- The acute accent that is typed for an apostrophe would decompose to a space.
	given := public.svc_decompose(replace(given, unistr('\00b4'), ''''), 'NFKD');
	-- Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and then what is invisible.
	given := regexp_replace(given COLLATE "C",
		'[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670'
		'\u00ad\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff'
		'\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+', '', 'g');
	given := replace(public.svc_fold_case(given), '`', '''');
	IF octet_length(given) = length(given) THEN RETURN given; END IF;
	-- Letters that Unicode does not take apart, then apostrophes, quotation marks, dashes and spaces.
	given := translate(given,
		unistr('\00f8\0142\0111\00f0\0127\0167\0131' || '\2018\2019\201a\201b\2032\02b9\02bb\02bc\02bd\02be\02bf\05f3'
			|| '\201c\201d\201e\201f\00ab\00bb\05f4' || '\2010\2012\2013\2014\2015\2212\05be' || '\0085\1680\2028\2029'),
		'olddhti' || repeat('''', 12) || repeat('"', 7) || repeat('-', 7) || repeat(' ', 4));
	RETURN replace(replace(replace(given, unistr('\00e6'), 'ae'), unistr('\0153'), 'oe'), unistr('\00fe'), 'th');
END $$;

-- Equal for texts that differ only in case, outer white space or Unicode normal form.
CREATE FUNCTION svc_unique_key(given text) RETURNS bytea LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
	IF octet_length(given) = length(given) THEN
		given := lower(btrim(given, E' \t\n\x0b\f\r') COLLATE "C");
	ELSE
		given := btrim(given, E' \t\n\x0b\f\r' || unistr(
			'\0085\00a0\1680\2000\2001\2002\2003\2004\2005\2006\2007\2008\2009\200a\2028\2029\202f\205f\3000\feff'));
		-- Accents are put in their standard order only as far as that is sure to be quick.
		given := normalize(left(given, 1000), NFD) || public.svc_decompose(substr(given, 1001), 'NFD');
		-- The Turkish capital I with a dot has the plain i as its small letter.
		given := replace(public.svc_fold_case(given), unistr('i\0307'), 'i');
	END IF;
	-- A digest has 32 bytes, so it never equals a text that is kept as it is.
	RETURN CASE WHEN octet_length(given) < 32 THEN convert_to(given, 'UTF8') ELSE sha256(convert_to(given, 'UTF8')) END;
END $$;

-- What the search index holds for a folded text: each run of three bytes, mixed with the workspace so that a search reads
-- few entries of other workspaces. A long text would make every write of its row slow, so it gets only the entry that a
-- null gets, and every search reads it. The cost makes the planner read the index rather than call this for each row.
CREATE FUNCTION svc_trigrams(workspace uuid, folded text) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1000 AS $$
DECLARE
	salt integer := uuid_hash(workspace);
	trigrams integer[] := '{}';
	bytes bytea;
BEGIN
	IF folded IS NULL OR octet_length(folded) > 2048 THEN RETURN ARRAY[~salt]; END IF;
	bytes := convert_to(folded, 'UTF8');
	FOR i IN 1..length(bytes) - 2 LOOP
		trigrams[i] := salt # (get_byte(bytes, i - 1) * 65536 + get_byte(bytes, i) * 256 + get_byte(bytes, i + 1));
	END LOOP;
	RETURN trigrams;
END $$;

-- Declared immutable so that the planner works it out, and leaves the search policy out of every other query's plan.
-- It is true only inside svc_search, which keeps no plan that reads a table.
CREATE FUNCTION svc_is_searching() RETURNS boolean LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
	RETURN coalesce(current_setting('svc.search_text', true), '') <> '';
END $$;

-- The ids of the rows whose folded text holds `wanted`, or null if it has no trigram or more than `most` rows hold it.
CREATE FUNCTION svc_search(searched regclass, wanted text, most integer) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
DECLARE
	workspace uuid := nullif(current_setting('svc.workspace_id', true), '');
	ids uuid[] := '{}';
	sought text;
BEGIN
	IF octet_length(wanted) < 3 THEN RETURN NULL; END IF;
	PERFORM set_config('svc.search_text', wanted, true);
	-- The null finds the long texts.
	FOREACH sought IN ARRAY ARRAY[wanted, NULL] LOOP
		PERFORM set_config('svc.search_trigrams', public.svc_trigrams(workspace, sought)::text, true);
		EXECUTE format('SELECT $1 || ARRAY(SELECT id FROM %s LIMIT %s)', searched, most + 1) INTO ids USING ids;
		EXIT WHEN cardinality(ids) > most;
	END LOOP;
	PERFORM set_config('svc.search_text', '', true);
	RETURN CASE WHEN cardinality(ids) <= most THEN ids END;
END $$;
